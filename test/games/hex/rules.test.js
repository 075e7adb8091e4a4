import { expect } from '@open-wc/testing';
import { game as stack } from '../../../src/games/bubble-stack/game.ts';
import { game as smoot } from '../../../src/games/smoot-shooter/game.ts';
import { deal, read } from '../../support/rules.js';
import { colorsOn, ofType, scoresIn, shoot, shootAt, trimmed, wait } from './play.js';

for (const game of [smoot, stack]) {
  const { rules, settings } = game;
  const puzzle = (board, ammo, more) => deal(game, { board, ammo, pressure: 'never', ...more });
  const boardOf = (state) => trimmed(rules.snapshot(state));

  describe(`a shot in <${game.tag}>`, () => {
    it('pops a group of three, counting itself, but not two', () => {
      const state = puzzle('2...1', '11');
      shootAt(game, state, 0, 3);
      expect(boardOf(state)).to.equal('2..11');
      expect(scoresIn(shootAt(game, state, 0, 2))).to.eql(['match 30']);
      expect(boardOf(state)).to.equal('2....');
    });

    it('needs as many as `match` says', () => {
      const state = puzzle('2..11', '1', { match: 4 });
      shoot(game, state);
      expect(boardOf(state)).to.equal('2.111');
    });

    it('mirrors off a wall', () => {
      const state = puzzle('1.......', '2', { rows: 6 });
      // From (4, 6.93) at 45°, it meets the wall at x = 7.5 and has 2.93 left to rise.
      expect(ofType(shoot(game, state, 45), 'bounce')).to.have.length(1);
      expect(boardOf(state)).to.equal('1...2...');
    });

    it('threads a gap one cell wide', () => {
      const state = puzzle('11.11/1..1/11.11', '2');
      shoot(game, state, 90.5);
      expect(boardOf(state)).to.equal('11211/1..1/11.11');
    });

    it('leaves up a cluster that keeps one of two supports', () => {
      const state = puzzle('11...2/1...2/13333.', '1', { rows: 8 });
      expect(scoresIn(shootAt(game, state, 3, 0))).to.eql(['match 50']);
      expect(boardOf(state)).to.equal('.....2/....2/.3333.');
    });

    it('clears a board by a drop, exactly once', () => {
      const state = puzzle('11...../2...../33.....|4444444', '1');
      const happenings = [...shootAt(game, state, 0, 2), ...wait(game, state, 200)];
      expect(scoresIn(happenings).slice(0, 2)).to.eql(['match 30', 'drop 210']);
      expect(happenings.filter(({ reason }) => reason === 'bonus')).to.have.length(1);
      expect(ofType(happenings, 'level-up')).to.have.length(1);
      expect([boardOf(state), state.level, state.outcome]).to.eql(['4444444', 2, null]);
    });

    it('fires the colour shown, just after the one that was loaded is wiped out', () => {
      const state = puzzle('11..2', '1');
      state.wells[0].launcher.rounds[1].color = 1;
      const recolored = ofType(shoot(game, state), 'recolor').map(({ round }) => round);
      expect(recolored).to.include(0);
      expect(rules.snapshot(state)).to.include({ loaded: 2, next: 2 });
      shoot(game, state);
      expect(boardOf(state)).to.equal('..2.2');
    });

    it("never recolours the author's ammunition, also after a swap", () => {
      const state = puzzle('11..2', '511');
      rules.apply(state, { type: 'swap' });
      shoot(game, state);
      expect(rules.snapshot(state)).to.include({ loaded: 5, next: 1 });
    });

    it('is the only one in the air', () => {
      const state = puzzle('1....', '234');
      rules.apply(state, { type: 'fire' });
      rules.apply(state, { type: 'fire' });
      expect(rules.snapshot(state)).to.include({ flying: true, loaded: 3, next: 4 });
    });

    it('loses by settling past the line, unless it pops there', () => {
      const [lost, saved] = ['3', '1'].map((ammo) => {
        const state = puzzle('2222/222/1111/111', ammo, { rows: 4 });
        shoot(game, state);
        return state.outcome;
      });
      expect([lost, saved]).to.eql([{ reason: 'overflow', won: false }, null]);
    });

    it('is aimed finely by a tap, and faster by holding', () => {
      const state = deal(game);
      const turn = (ticks) => {
        const before = rules.snapshot(state).angle;
        rules.apply(state, { type: 'turn', direction: 1 });
        wait(game, state, ticks);
        rules.apply(state, { type: 'turn', direction: 0 });
        return rules.snapshot(state).angle - before;
      };
      expect(turn(5)).to.equal(1);
      expect(turn(30)).to.be.above(15);
      turn(300);
      expect(rules.snapshot(state).angle).to.equal(game === stack ? 150 : 170);
      expect(rules.isMoving(state)).to.be.false;
    });
  });

  describe(`an author's board in <${game.tag}>`, () => {
    const warningsOf = (attributes) => read(settings, attributes).warnings.join();
    const emptyRows = '-  -  -  -  -  -  -  -\r\n  -  -  -  -  -  -  -\r\n'.repeat(4);
    const file = [
      `0  0  1  1  7  7  -  -\r\n  0  -  1  -  7  -  -\r\n${emptyRows}`,
      `-  -  2  2  2  -  -  -\r\n  -  -  3  -  -  -  -\r\n${emptyRows}`,
    ].join('\r\n');

    it('loads a Frozen Bubble level file as it is', () => {
      expect(warningsOf({ board: file })).to.equal('');
      expect(boardOf(deal(game, { board: file }))).to.equal('112288../1.2.8..');
      expect(boardOf(deal(game, { board: file, 'start-level': 2 }))).to.equal('..333.../..4....');
    });

    it('names the row of the wrong length, even the first', () => {
      expect(warningsOf({ board: '1111/22/3333' })).to.include('2 cells in row 2, not 3');
      expect(warningsOf({ board: '11111/222/3333' })).to.include('5 cells in row 1, not 4');
      expect(warningsOf({ board: '11/2|111/22/3' })).to.include('1 cell in row 3 of level 2');
    });

    it('may begin with a short row', () => {
      expect(read(settings, { board: '111/2222' }).config.columns).to.equal(4);
      expect(boardOf(puzzle('111/2222'))).to.equal('111/2222');
    });

    it('centres a narrower level', () => {
      expect(boardOf(puzzle('11/2|111111'))).to.equal('..11../..2..');
    });

    it('points out a piece that hangs from nothing, and drops it', () => {
      expect(warningsOf({ board: '1..../...2' })).to.include('row 2 that hangs from nothing');
      const state = puzzle('1..../...2', '3');
      shoot(game, state);
      expect(boardOf(state)).to.equal('1.3..');
    });

    it('gets more rows when it is too deep', () => {
      const { config, warnings } = read(settings, { board: '11/2/11/2/11', rows: 4 });
      expect([config.rows, warnings.length]).to.eql([8, 1]);
    });

    it('gives way to a generated one when it is empty', () => {
      expect(warningsOf({ board: '..../...' })).to.include('has no pieces');
      expect(colorsOn(rules.snapshot(deal(game, { board: '..../...' }))).size).to.be.above(2);
    });

    it('has ammunition for each level, and is won by clearing the last', () => {
      const state = puzzle('11...|22...', '13|24');
      shoot(game, state);
      expect(rules.snapshot(state)).to.include({ loaded: 2, next: 4 });
      expect(ofType(shoot(game, state), 'level-up')).to.eql([]);
      expect(state.outcome).to.eql({ reason: 'cleared', won: true });
    });

    it('warns of a `start-level` past its end, and of `filled` past the line', () => {
      expect(warningsOf({ board: '11|22', 'start-level': 3 })).to.include('so 2 is used');
      expect(warningsOf({ rows: 6, filled: 9 })).to.include('so 5 is used');
      expect(warningsOf({ rows: 4 })).to.equal('');
    });
  });
}
