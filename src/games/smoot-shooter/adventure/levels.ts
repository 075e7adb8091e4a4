// The adventure's levels, as an author would write `board`, `objective` and `ammo`. Recordings
// depend on them, so a change to one is a new version of the rules.
import { level, type LevelText } from '../../../adventure/level.js';

// prettier-ignore
export const LEVELS: LevelText[] = [
  // 1. Patches of one colour, in layers.
  level('clear in 55 shots', [
    'RRBBYYYBBRR',
    'RRBBYYBBRR',
    'YYGGRRRGGYY',
    'YYGGBBGGYY',
    'BBRRYYYRRBB',
    'BBRRGGRRBB',
    'GGYYBBBYYGG',
    '.GYYRRYYG.',
  ]),
  // 2. The young ones hang from groups, in three tiers.
  level('rescue in 66 shots', [
    'BBYYRRRYYBB',
    'BBYYRRYYBB',
    'RR{young}BBYBB{young}RR',
    'RRYY{young}{young}YYRR',
    'YYBBRRRBBYY',
    'Y{young}BYYYYB{young}Y',
    '.RRYYBYYRR.',
    '.{young}.{young}..{young}.{young}.',
  ]),
  // 3. Three bunches of grapes, on thin stalks under a vine.
  level('clear in 56 shots', [
    'GGYYRRRYYGG',
    'RRGBBBBGRR',
    '.G...G...G.',
    'BB..YY..BB',
    'BRR.YBY.RRB',
    'YR.GRRG.RY',
    '.Y..GBG..Y.',
    '....BB....',
  ]),
  // 4. Stones, and what they hang from.
  level('collect stone in 58 shots', [
    'YYBBRRRBBYY',
    'YYBBRRBBYY',
    'RR{stone}YYBYY{stone}RR',
    'BBRR{stone}{stone}RRBB',
    'YYBBYYYBBYY',
    'Y{stone}B.RR.B{stone}Y',
    '.YY.RRR.YY.',
    '.{stone}..{stone}{stone}..{stone}.',
  ]),
  // 5. Two nests, lined with stone.
  level('rescue in 65 shots', [
    'BBRRYYYRRBB',
    'BBRYYYYRBB',
    'YY{young}BBRBB{young}YY',
    'YYRRYYRRYY',
    '.{stone}RR{young}B{young}RR{stone}.',
    '..BBRRBB..',
    '...{stone}YYY{stone}...',
  ]),
  // 6. A toadstool, with the young for spots and more at its foot.
  level('rescue in 37 shots', [
    '..BBYYYRR..',
    '.Y{young}RBBG{young}G.',
    'RRYRG{young}BYGRR',
    'R{young}GRYYRG{young}R',
    'BBG.YRY.GBB',
    '....GG....',
    '...BYYYB...',
    '..{young}BRRB{young}..',
  ]),
  // 7. A hedge in which no two alike touch, with bombs in it.
  level('clear in 57 shots', [
    'GRYBRGYGBGY',
    'Y{bomb}RY{bomb}{bomb}RY{bomb}B',
    'RBGBGRBGRGR',
    'YRYRBYRBYB',
    'BGBGYRGYGRY',
    'R{bomb}YRGBRB{bomb}G',
    'GBRBYRYGYRY',
    '..{bomb}.GB.{bomb}..',
  ]),
  // 8. Green has to be dug for, through two layers of stone.
  level('collect 30 green in 37 shots', [
    'GGYGGYGGRGG',
    'GYYGYYGBRG',
    'G{stone}GRR{stone}YBG{stone}Y',
    'BBGRRGBYGY',
    'RGGBBGRRBGG',
    'B{stone}BG{stone}{stone}GY{stone}Y',
    '.GYGYBYRRG.',
    '.G.R{bomb}{bomb}B.G.',
  ]),
  // 9. A stone shelf. The best way in is off the walls.
  level('clear in 40 shots', [
    'RRYYYYRYYRR',
    'RBBBBRYBBB',
    'GG{bomb}YYRRB{bomb}GG',
    'GYYRBBYYRG',
    '.BBRGGGRRB.',
    '..YYBBYY..',
    '....{stone}{stone}{stone}....',
  ]),
  // 10. Set piece: the great tree.
  level('rescue in 34 shots', [
    '.GGYGRGGBG.',
    'G{young}BYRRG{young}BG',
    'GBBGG{young}YYRRG',
    '{young}GRYYBBGG{young}',
    'GGR{young}GRB{young}YYG',
    '.G{bomb}.RR.{bomb}G.',
    '.{young}...R...{young}.',
    '...YYBB...',
  ]),
  // 11. No two alike touch, but a rainbow makes a pair of any.
  level('clear in 63 shots', [
    'Y{rainbow}RB{rainbow}Y{rainbow}BR{rainbow}Y',
    'GBGYBRGYBG',
    '{rainbow}R{rainbow}BG{rainbow}BR{rainbow}R{rainbow}',
    'YGY{rainbow}BR{rainbow}YGB',
    'B{rainbow}RG{rainbow}Y{rainbow}GR{rainbow}G',
    '{rainbow}G{rainbow}YBRY{rainbow}Y{rainbow}',
    '.B.{rainbow}R{rainbow}B{rainbow}.R.',
  ], '{rainbow}R{rainbow}YB{rainbow}G'),
  // 12. Rainbows on the board join groups that are far apart.
  level('collect 36 blue in 32 shots', [
    'BBRGBBBGGBB',
    'B{rainbow}RRBBRY{rainbow}B',
    'RBGRG{rainbow}RYYBG',
    'YGBBRRBBYG',
    'R{rainbow}BBGYGBB{rainbow}B',
    'RRYGBGGRYY',
    'BBYRB{rainbow}BRGBB',
    '.B..BB..B.',
  ]),
  // 13. Two kites, with the young aboard and on their tails.
  level('rescue in 42 shots', [
    '.RYYB.RGGB.',
    'GYGGBRGGBG',
    'GY{rainbow}RY{young}GB{rainbow}BG',
    'Y{young}RYBBYY{young}G',
    '.YRR...RYY.',
    '.GRB..BRR.',
    '..GB...YR..',
    '.{young}Y{young}..{young}G{young}.',
  ]),
  // 14. Clouds hide a colour until something lands beside them.
  level('clear in 37 shots', [
    'RRYYYBBBYYR',
    'Y{cloud R}{cloud Y}RBYY{cloud R}{cloud Y}R',
    'B{cloud B}{cloud R}{cloud B}YYR{cloud B}{cloud R}{cloud B}R',
    'BBYRBRBRBB',
    '.RY.{cloud R}{cloud B}{cloud R}.RY.',
    '..Y.{cloud R}{cloud B}.Y..',
  ]),
  // 15. A sheep in a fleece of cloud.
  level('rescue in 40 shots', [
    '.RRYYYGRRR.',
    '{cloud R}{young}{cloud G}R{young}{young}Y{cloud R}{young}{cloud B}',
    '{cloud R}{cloud Y}BGRYBYY{cloud B}{cloud B}',
    '.YGRYYGYR.',
    '.G{cloud B}{cloud R}{young}{bomb}{young}{cloud G}{cloud G}R.',
    '..G.{cloud B}{cloud B}.Y..',
  ]),
  // 16. A thunderhead, with stones for hail.
  level('collect stone in 44 shots', [
    '.YGGGRGGGG.',
    'YYRRGRYRRY',
    'YY{stone}{cloud B}B{stone}B{cloud G}{stone}YY',
    '{cloud R}{cloud R}{bomb}{cloud B}RY{cloud B}{bomb}{cloud G}{cloud G}',
    'B{stone}{cloud G}{cloud G}Y{stone}Y{cloud Y}{cloud G}{stone}B',
    '.BGRBBRYB.',
    '..GRRYRRY..',
    '..{stone}.{stone}{stone}.{stone}..',
  ], 'R{rainbow}'),
  // 17. Thorns hang in front. Cut down what they hang from.
  level('clear in 36 shots', [
    'YYYYBBYYYYB',
    'BRRBBRBBBR',
    'BYRYRRBYYRR',
    'RBBRYYRBBR',
    'YYRRBBBRRYY',
    '.GG.GG.GG.',
    '.BB..Y..BB.',
    '.{thorn}..{thorn}...{thorn}.',
  ]),
  // 18. A rose, with the young among its petals and thorns on its leaves.
  level('rescue in 42 shots', [
    '.YGRRGRRGB.',
    'YYYRGGRGGB',
    'BY{young}RR{young}RR{young}GY',
    'BGYR{rainbow}{rainbow}RBBY',
    '.GGY{young}G{young}YGG.',
    'GB.YGGY.YG',
    '{thorn}..{young}BBY{young}..{thorn}',
    '....BY....',
  ]),
  // 19. Against the clock, in the harbour.
  level('clear in 95 seconds', [
    'RRBBYYRRGGB',
    'RYYGRRGYRB',
    'RGY{rainbow}BGG{rainbow}YRY',
    '{cloud G}{cloud G}GYGBBR{cloud Y}{cloud G}',
    'B{cloud R}RRYYBBY{cloud G}Y',
    'GGB{bomb}RG{bomb}RRB',
    '.BYYRGGBBY.',
    '..{cloud R}{cloud R}..{cloud Y}{cloud Y}..',
  ]),
  // 20. Set piece: the castle in the air.
  level('rescue in 38 shots', [
    '{young}R.B{young}B{young}G.B{young}',
    'YY.BBRR.BB',
    'YYBGGRBRYGB',
    'G{cloud B}{young}{cloud G}{bomb}{bomb}{cloud B}{young}{cloud Y}Y',
    'GB{cloud B}{cloud G}RGR{cloud B}{cloud R}RR',
    '{stone}YYRRYBRB{stone}',
    '.{thorn}YY{rainbow}Y{rainbow}GY{thorn}.',
    '...{cloud B}{cloud Y}{cloud Y}{cloud R}...',
  ]),
  // 21. Balloons hold up islands of their own, one behind another.
  level('collect balloon in 54 shots', [
    'GBBBB.RBGGY',
    '.RY....RR.',
    '.....{balloon}.....',
    '.{balloon}..RR..{balloon}.',
    'YYY.BRR.RYY',
    'YG..GG..GG',
    '..{balloon}.....{balloon}..',
    '.BB....BB.',
  ]),
  // 22. A ringed planet, afloat between two moons.
  level('clear in 28 shots', [
    'GRY.....YBG',
    'GR.BBBB.BG',
    '...RR{balloon}YR...',
    '..BRGYRR..',
    'YYYY{rainbow}Y{rainbow}YYYY',
    '..GGGYGG..',
    'R{balloon}.GYBBB.{balloon}G',
    'RB..BR..YG',
  ]),
  // 23. The young ride under balloons.
  level('rescue in 39 shots', [
    'GR{young}YG{young}GB{young}GG',
    'RRYGBGGGYG',
    '.....R.....',
    '.{balloon}..BR..{balloon}.',
    'YGG.R{young}B.BYY',
    'G{young}G....B{young}Y',
    '.YY.....RG.',
  ]),
  // 24. Lightning clears a whole row, and what hung from it. It strikes at three heights.
  level('clear in 46 shots', [
    'PPPPRRRRBBR',
    'RYYBGGYGGR',
    '{bolt}GYRGGPPGG{bolt}',
    'GGGPYPPYBB',
    '.YRPBRBYGR.',
    '.{bolt}GRYGPB{bolt}.',
    '..YPB{bolt}RGY..',
    '...YGPB...',
  ]),
  // 25. A rocket of stone. Strike its sides.
  level('collect stone in 38 shots', [
    'BBBGY{stone}RYYGG',
    'BPRB{stone}{stone}RYPG',
    '{bolt}PPG{stone}R{stone}GBB{bolt}',
    '.PRP{stone}{stone}GGB.',
    '..RPP{bomb}YYB..',
    '..PYRRYG..',
    '..{stone}.Y{bolt}G.{stone}..',
  ]),
  // 26. A comet’s tail, in five colours.
  level('collect 21 purple in 32 shots', [
    'PPPRRPBBPPB',
    'RPRPRBPYPP',
    'RY{cloud B}PPBPP{cloud B}BB',
    'GPRPYYBRPB',
    '.PPG{rainbow}P{rainbow}YPG.',
    '..PBBRRR..',
    '...YB{balloon}RB...',
    '...PYYP...',
  ]),
  // 27. Chameleons change with every shot, so pick your moment.
  level('collect chameleon in 36 shots', [
    'YGGYRRBBRGB',
    'R{chameleon B}BRR{chameleon Y}BG{chameleon R}G',
    'RYYGGBYYRRG',
    'BB{chameleon R}YG{chameleon Y}YR{chameleon G}B',
    'RBGBBYRGGRR',
    'RGGRYBBYYB',
    '.{chameleon G}RR{chameleon R}R{chameleon G}RB{chameleon R}.',
    '..GGGYRR..',
  ]),
  // 28. A visitor, with the young in its eyes.
  level('rescue in 46 shots', [
    '.PBRRRGGBB.',
    'YP{chameleon B}RPPG{chameleon B}BG',
    'RP{young}GGPGR{young}GP',
    'YYY{chameleon Y}{bomb}{bomb}{chameleon R}YYP',
    '.PP{chameleon B}G{young}Y{chameleon Y}BP.',
    '.{thorn}BBBRRB{thorn}.',
    '...YRRGG...',
  ]),
  // 29. A space station, on thorny legs.
  level('clear in 40 shots', [
    'RR.PPBBY.BB',
    'RB.{cloud P}{chameleon P}{chameleon B}{cloud B}.RB',
    'YBGRRRRYGBY',
    '{bolt}R{chameleon G}PGGY{chameleon Y}G{bolt}',
    'PR.P{balloon}G{balloon}Y.YB',
    'YG.PGYG.YY',
    '.{thorn}..B{rainbow}R..{thorn}.',
  ]),
  // 30. Set piece: the moon, with one of everything.
  level('rescue in 44 shots', [
    '.YRPPPGGGP.',
    'Y{young}{chameleon R}BRRP{chameleon G}{young}P',
    'BY{cloud P}BB{young}BP{cloud B}BP',
    '{bolt}RPBGGBPB{bolt}',
    '.YPR{balloon}Y{balloon}PGG.',
    '{thorn}PRRRYRRR{thorn}',
    '...B{rainbow}{bomb}{rainbow}Y...',
    '...R{stone}{stone}Y...',
  ], 'RB{rainbow}'),
];
