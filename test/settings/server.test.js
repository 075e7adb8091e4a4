import { expect } from '@open-wc/testing';
import { settings } from '../../src/games/zuma-spiral/settings.ts';
import { mayChooseLevel } from '../../src/settings/start-level.ts';
import { read } from '../support/rules.js';

describe('server and leaderboard', () => {
  it('reads an address as people copy it', () => {
    for (const [typed, meant] of [
      ['https://games.example.com/', 'https://games.example.com'],
      [' “Games.Example.com” ', 'https://games.example.com'],
      ['//games.example.com', 'https://games.example.com'],
      ['https://example.com/arcade/admin#board=cup', 'https://example.com/arcade'],
      ['https://example.com:8443/online.js?v=2', 'https://example.com:8443'],
      ['localhost:8787', 'http://localhost:8787'],
      ['http://127.0.0.1:8787/admin/', 'http://127.0.0.1:8787'],
      ['http://[::1]:8787', 'http://[::1]:8787'],
    ]) {
      const { config, warnings } = read(settings, { server: typed });
      expect([config.server, warnings], typed).to.eql([meant, []]);
    }
  });

  it('takes no address that others could listen in on, or that is none', () => {
    for (const server of [
      'http://games.example.com',
      'http://localhost.example.com',
      'http://127.0.0.1.example.com',
      'https://me:secret@example.com',
      'javascript:alert(1)',
      'ftp://example.com',
      '/arcade',
      'yes',
    ]) {
      const { config, warnings } = read(settings, { server });
      expect(config.server, server).to.equal(null);
      expect(warnings[0]).to.include('It takes an https address');
    }
  });

  it('reads an id in any case, and leaves no choice of level', () => {
    const { config, warnings } = read(settings, { leaderboard: ' Spring Cup ' });
    expect([config.leaderboard, mayChooseLevel(config)]).to.eql(['spring-cup', false]);
    expect(warnings[0]).to.include('is not used, since server is not set');
    expect(read(settings, { leaderboard: '../admin' }).config.leaderboard).to.equal(null);
  });
});
