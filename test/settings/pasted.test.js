import { expect } from '@open-wc/testing';
import { games } from '../support/games.js';
import { read } from '../support/rules.js';

const readAs = (tag, attributes) =>
  read(games.find((game) => game.tag === tag).game.settings, attributes);

/** What is typed, how it is read, part of its warning if it has one, and other attributes. */
const READINGS = {
  'color-blocks board': [
    ['\t\tB\r\nG\tG\tB\r\n', '..2/442'],
    ['R\tR\t\nG\tG\tB', '11./442'],
    ['\n\t\tRRB\n\t\tGGB\n\t', '112/442'],
    ['\n\t\t\tR\tB\n\t\tG\tG\tB\n\t', '.12/442'],
    [',,,,\n,R,R,B,\n,G,G,B,\n,,,,', '112/442'],
    ['R, R, B,\nG, G, B', '112/442'],
    ['R,\tR,\tB\nG,\tG,\tB', '112/442'],
    ['"R","","B"\n"G","G","B"', '1.2/442'],
    ['\ufeffsep=;\r\nR;R;B\r\nG;G;B', '112/442'],
    ['1.0,1.0,2.0\n4.0,4.0,2.0', '112/442'],
    ['[[1.0, 1.0], [2.0, 2.0]]', '11/22'],
    ['R,R,B; G,G,B', '112/442'],
    ['R R B; G G B', '112/442'],
    ['RRB<br>GGB<br />\nYYB', '112/442/332'],
    ['```text\nRRB\nGGB\n```', '112/442'],
    ['`RRB/GGB`', '112/442'],
    ['| R | | B |\n|---|---|---|\n| G | G | B |', '1.2/442'],
    ['R|R|B\nG|G|B', '112/442'],
    ['[\n  [\n    1,\n    null,\n    2\n  ],\n  [\n    4,\n    4,\n    2\n  ]\n]', '1.2/442'],
    ["[['blue', ''], ['red', 'red']]", '2./11'],
    ['["🟥🟥", "🟦🟦"]', '11/22'],
    ['[["🟥", "🟥"], ["🟦", "🟦"]]', '11/22'],
    ['{{1,1,2},{4,4,2}}', '112/442'],
    ['[[[1,1],[2,2]],[[3,3],[4,4]]]', '11/22|33/44', '', { mode: 'classic' }],
    [[['red', null, 'blue'], ['green', 'green', 'blue']], '1.2/442'], // prettier-ignore
    [':red_square::red_square:\n:large_blue_circle: :blue_heart:', '11/22'],
    ['1️⃣1️⃣2️⃣/4️⃣4️⃣2️⃣', '112/442'],
    ['ＲＲＢ／ＧＧＢ', '112/442'],
    ['\u202aRRB\u202c\n\u2066GGB\u2069', '112/442'],
    ['Red empty Blue\nViolet Purple Blue', '1.2/552'],
    ['🟥🟥🟦', '221', '', { colors: 'light blue, red' }],
    ['teal, teal, Light Blue', '221', '', { colors: 'light blue, teal' }],
    ['#00f #00f #f00', '221', '', { colors: '#f00, #00f' }],
    ['dog dog cat', '221', '', { pieces: 'cat, dog' }],
    ['🟥🟥🟦', '221', '', { pieces: '🟦🟥' }],
    ['❤❤🍋', '221', '', { pieces: '🍋❤️' }],
    ['AB/AB', '12/12', '', { pieces: 'A, B, AB' }],
    ['++*', '221', '', { pieces: '*, +' }],
    ['XXO/ZZO', '116/226'],
    ['bbead\nbbcbc', '22134/22727'],
    ['RED/RED', '123/123', '', { pieces: 'R E D' }],
    ['aad/eed', '112/332'],
    ['R R B / G G B', '112/442'],
    ['RR BB/GG YY', '1122/4433'],
    ['RRB GGB', '112/442', 'read as 2 rows'],
    ['RR BB GG', '112244', 'read as one row'],
    ['RRB GG YYB', '11244332', 'read as one row'],
    ['Level 1\nRRBBGG\n\nLevel 2\nYYPPOO', '112244|335566', 'like a title', { mode: 'classic' }],
    ['Left,Middle,Right\nR,R,B\nG,G,B', '112/442', 'like a title'],
    ['RRB\nGGB\nMade by Jo', '112/442', 'like a title'],
    ['R\tR\n\t\nG\tG', '11|44', 'starts another level', { mode: 'classic' }],
    ['R,R\n,\nG,G', '11/../44', 'kept as a row'],
    ['RR#/GG#', '112/442', '"#", which is none of the colours'],
    ['??R/??B', '331/332', '"?", which is none of the colours'],
    ['⬛⬛🟥', '221', '"⬛", which is none of the colours'],
    ['red red teal', '112', '"TEAL", which is none of the colours'],
    ['1,1,10\n2,2,11', '2221/3322', 'in one cell'],
    ['112332', '112/332', 'broken into rows of 3', { columns: 3 }],
  ],
  'smoot-shooter board': [
    ['R\tR\tB\tB\nG\tG\tY\t', '1122/443'],
    ['R\tR\tB\tB\n\tG\tG\tY', '1122/443'],
    ['G\tG\tY\t\nR\tR\tB\tB', '443/1122'],
    ['R,R,B,B,\nG,G,Y,', '1122/443'],
    ['G,G,Y,\nR,R,B,B,', '443/1122'],
    ['R,R,B,B\nG,,,\n,,,\nY,Y,P,P', '1122/4..|3355', 'starts another level'],
    [',,,\nR,R,B,B\nG,G,Y,\n,,,\n,,,', '1122/443'],
    ['\n\t\tR\tR\tB\n\t\tG\tG\n\t', '112/44'],
    ['RRBB;GGY', '1122/443'],
    ['RRBB GGY', '1122/443', 'read as 2 rows'],
    ['R\t\tR\t\tB\n\tG\t\tG\t', '112/44', 'read as spacing'],
    [',R,R,B,\n,G,G,,', '112/44', 'blank columns at its edge'],
  ],
  'zuma-spiral chain': [
    ['R\t\tB\tB', '1.22'],
    ['Red\r\nRed\r\nBlue\r\n', '112'],
    ['R,B,\nG,Y,', '1243'],
    ['RR BB GG', '112244'],
    ['RedRedBlue', '112'],
    ['red, green and blue.', '142'],
    ['red gap blue | green', '1.2|4'],
    [['red', 'blue'], '12'],
    ['Colour\nR\nR\nB', '112', 'like a title'],
    ['3 red, 2 blue', '3122', 'each character is read as a cell'],
    ['rot, blau', '1632457', 'each character is read as a cell'],
  ],
  'zuma-spiral track': [
    ['x\ty\r\n0\t10\r\n80\t15\r\n90\t80', '0,10 80,15 90,80'],
    ['0,5;10\n80;15,5\n90;80', '0.5,10 80,15.5 90,80'],
    ['0,10; 80,15; 90,80; 20,85', '0,10 80,15 90,80 20,85'],
    ['0,10 80,15\n90,80 20,85', '0,10 80,15 90,80 20,85'],
    ['0,10\t80,15\n90,80\t20,85', '0,10 80,15 90,80 20,85', 'write decimals with a point'],
    ['y,x\n10,0\n15,80\n80,90', '0,10 80,15 90,80'],
    ['```csv\n0,10\n80,15\n```', '0,10 80,15'],
    ['0,\n80,\n90,\n20,', '0,80 90,20', 'an x and no y'],
    ['1,0,10\n2,80,15', 'spiral', 'three numbers on each line'],
    ['My track\n0,10\n80,15', 'spiral', 'has text among its points'],
  ],
  'color-blocks pieces': [
    ['New York\tRome', ['New York', 'Rome']],
    ['cat | dog | big bird', ['cat', 'dog', 'big bird']],
    ['cat|dog', ['cat', 'dog']],
    ['A; B; C;', ['A', 'B', 'C']],
    ['A / B / C', ['A', 'B', 'C']],
    ['+ / -', ['+', '/', '-']],
    [':) ;) :(', [':)', ';)', ':(']],
    ['• cat\r\n• dog', ['cat', 'dog']],
    ['1. cat\n2. dog', ['cat', 'dog']],
    ['a.png?x=1;y=2 B', ['a.png?x=1;y=2', 'B']],
  ],
  'color-blocks colors': [
    ['255\t0\t0\r\n0\t128\t0', ['rgb(255,0,0)', 'rgb(0,128,0)']],
    ['(255, 0, 0), (0, 0, 255)', ['rgb(255,0,0)', 'rgb(0,0,255)']],
    ['orange red\tblue', ['orangered', 'blue']],
    ['- red\n- blue', ['red', 'blue']],
    ['333, 999, 666', ['#333', '#999', '#666']],
    ['123, 200, 111', ['#123', '#200', '#111'], 'read as hex colours'],
  ],
};

for (const [subject, readings] of Object.entries(READINGS)) {
  const [tag, name] = subject.split(' ');
  describe(`${name} in <${tag}>`, () => {
    for (const [typed, reading, problem, others] of readings) {
      it(`reads ${JSON.stringify(typed)}`, () => {
        const { config, warnings } = readAs(tag, { ...others, [name]: typed });
        expect(config[name], warnings.join()).to.eql(reading);
        if (problem) expect(warnings.join()).to.include(problem);
        else expect(warnings, warnings.join()).to.eql([]);
      });
    }
  });
}
