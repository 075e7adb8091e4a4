// The adventure's levels, as an author would write `board` and `objective`. Recordings depend on
// them, so a change to one is a new version of the rules.
import { level, type LevelText } from '../../../adventure/level.js';

// prettier-ignore
export const LEVELS: LevelText[] = [
  // 1. Large groups, and nothing in the way.
  level('collect 60 red in 32 moves', [
    '.RRB.YRR.',
    'YBBBRRBYY',
    'RRYYBBRYR',
    'RRYYRRYRR',
    'YBBBRRBRB',
    '.YBRRRYY.',
  ]),
  // 2. A garden wall of crates, to be opened from its gate.
  level('collect crate in 35 moves', [
    '{crate}.{crate}.{crate}.{crate}.{crate}',
    '{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}',
    '{crate}{crate}{crate}{crate}R{crate}{crate}{crate}{crate}',
    '{crate}{crate}{crate}RRY{crate}{crate}{crate}',
    '{crate}{crate}{crate}BBY{crate}{crate}{crate}',
    '{crate}{crate}{crate}BYY{crate}{crate}{crate}',
  ]),
  // 3. Crates across a gap, where only rockets reach. The lower rows have to be dug down to.
  level('collect crate in 42 moves', [
    '{crate}.RYRRR.{crate}',
    '{crate}.RB{rocket}YB.{crate}',
    '{crate}.RBBYB.{crate}',
    '{crate}.{crate}{crate}{crate}{crate}{crate}.{crate}',
    '{crate}.{crate}{crate}{crate}{crate}{crate}.{crate}',
    '{crate}.{crate}{crate}{rocket}{crate}{crate}.{crate}',
  ]),
  // 4. A heart to score in. One large group is worth many small ones.
  level('score 6500 in 32 moves', [
    '.RRB.BRR.',
    'RRRBBYRRR',
    'RYYBYBBBR',
    'RYYRBYBYR',
    '.RRRBBRR.',
    '..RBRBR..',
    '...RRR...',
  ]),
  // 5. Two towers, where groups grow tall, with more fireworks in their cellars.
  level('collect 11 firework in 46 moves', [
    'RBYR.RBYR',
    'RBYB.BRYB',
    'RB{firework}Y.YRYR',
    'YBYY.BBYR',
    '{crate}{crate}{crate}{crate}.{crate}{crate}{crate}{crate}',
    '{firework}{crate}{crate}{firework}.{firework}{crate}{crate}{firework}',
  ]),
  // 6. A butterfly, with wings of crates.
  level('collect crate in 28 moves', [
    '{crate}{crate}{crate}...{crate}{crate}{crate}',
    '{crate}{crate}{crate}{crate}.{crate}{crate}{crate}{crate}',
    '{crate}{crate}RB{crate}RB{crate}{crate}',
    '.{crate}BR{crate}YR{crate}.',
    '{crate}{crate}YY{crate}YB{crate}{crate}',
    '{crate}{crate}{crate}{crate}.{crate}{crate}{crate}{crate}',
    '{crate}{crate}{crate}...{crate}{crate}{crate}',
  ]),
  // 7. Room to build large groups, and three bombs to show why.
  level('collect 10 bomb in 32 moves', [
    'RRBRYBBBB',
    'YBBBYYYRY',
    'BRR{crate}{crate}{crate}RYR',
    'BBB{crate}{bomb}{crate}BRR',
    '{crate}{crate}RRYBR{crate}{crate}',
    '{bomb}{crate}RBRYB{crate}{bomb}',
  ]),
  // 8. An hourglass. Blue has to be dug for.
  level('collect 45 blue in 28 moves', [
    'GGRGRBGRB',
    '.RBGRRYR.',
    '..{crate}{crate}{crate}{crate}{crate}..',
    '...BBB...',
    '..BB{crate}BB..',
    '.BB{crate}{crate}{crate}BB.',
    'BB{crate}{crate}{crate}{crate}{crate}BB',
  ]),
  // 9. No new blocks come. Take them in the right order.
  level('clear in 28 moves', [
    '...PYP...',
    '..RPYPR..',
    '.PPGBGPP.',
    'RGRGBGRGR',
    'RGBYRYBGR',
    'PYPGRGPYP',
    'PYPG{rocket}GPYP',
  ]),
  // 10. Set piece: the castle, with its own armoury.
  level('collect crate in 26 moves', [
    '{crate}.{crate}.G.{crate}.{crate}',
    '{crate}{crate}{crate}BYB{crate}{crate}{crate}',
    '{crate}{crate}YYRRG{crate}{crate}',
    '{crate}RYRRBBG{crate}',
    '{crate}BR{crate}{bomb}{crate}YR{crate}',
    '{crate}{crate}Y{crate}{rocket}{crate}B{crate}{crate}',
    '{crate}{crate}{crate}{crate}{firework}{crate}{crate}{crate}{crate}',
  ]),
  // 11. Icicles over a frozen pond. Frozen blocks still join their groups.
  level('collect ice in 29 moves', [
    '{ice G}G{ice B}Y{ice Y}G{ice G}Y{ice Y}',
    '{ice R}G{ice R}G{ice R}R{ice B}G{ice G}',
    '{ice R}R{ice R}BYB{ice B}B{ice Y}',
    'RGYYYGYYG',
    '{ice Y}{ice Y}R{ice R}{ice R}{ice Y}B{ice B}{ice G}',
    '{ice Y}{ice Y}{ice R}{ice B}{ice G}{ice B}{ice B}{ice G}{ice G}',
  ]),
  // 12. A snowflake.
  level('collect ice in 31 moves', [
    '.{ice G}{ice G}.{ice B}.{ice B}{ice B}.',
    '.{ice Y}{ice G}B{ice Y}Y{ice B}{ice R}.',
    'BBG{ice G}{ice B}{ice G}GYR',
    '{ice R}{ice Y}{ice G}{ice Y}{bomb}{ice Y}{ice R}{ice B}{ice Y}',
    'GRY{ice Y}{ice G}{ice G}GYB',
    '.{ice B}{ice B}G{ice B}R{ice R}{ice R}.',
    '.{ice B}{ice B}.{ice G}.{ice R}{ice R}.',
  ]),
  // 13. Two nests. Chicks come down as the blocks under them go.
  level('rescue in 34 moves', [
    '{chick}{chick}{chick}{chick}.{chick}{chick}{chick}{chick}',
    'R{chick}BR.YY{chick}B',
    'YYRY.RRBY',
    'BRBR.BYBB',
    'BYRB.BBYR',
    '.YBB.RRB.',
  ]),
  // 14. The way out is boarded up, on two floors.
  level('rescue in 30 moves', [
    '.{chick}Y{chick}B{chick}Y{chick}.',
    'RR{chick}G{chick}B{chick}BB',
    'YYRYGYYBG',
    'B{crate}{crate}{crate}{crate}{crate}{crate}{crate}Y',
    'RBGRBGYGR',
    'GGYBBRRYG',
    'B{crate}{crate}{crate}{crate}{crate}{crate}{crate}B',
  ]),
  // 15. Dominoes: one tap sets off the rest.
  level('collect 75 green in 29 moves', [
    'YBYYGBGGY',
    '{rocket}YYGBYGB{firework}',
    'GYBYGGYGB',
    'BGYB{bomb}GYYG',
    'YBBGYGBYB',
    '{firework}BBY{rocket}YBB{rocket}',
    'YGYBBYGYB',
  ]),
  // 16. Stones give way only to blasts.
  level('collect stone in 32 moves', [
    'YYBBRBBBR',
    'YRYRRRYRR',
    '{stone}BRBBBBY{stone}',
    '{stone}RYYYRRR{stone}',
    '{stone}B{stone}B{rocket}Y{stone}B{stone}',
    '{stone}{stone}{stone}{stone}{stone}{stone}{stone}{stone}{stone}',
  ]),
  // 17. Chicks over stone doors.
  level('rescue in 29 moves', [
    'R{chick}Y{chick}B{chick}B{chick}R',
    'RBBR{chick}YRYR',
    'RRYRYBBRY',
    'YBRBRBBYY',
    'BYYRRYYBR',
    'YRBB{firework}RBYR',
    '.{stone}Y{stone}{stone}{stone}R{stone}.',
  ]),
  // 18. An igloo, of ice over crates.
  level('clear in 36 moves', [
    'BBGGBYBBR',
    'YYRRRGRYG',
    'GBY{ice G}{ice R}{ice B}RBB',
    'GR{ice Y}{ice G}{crate}{ice B}{ice R}GR',
    'B{ice B}{ice Y}{crate}{crate}{crate}{ice R}{ice G}R',
    '{ice R}{ice G}{crate}{crate}{crate}{crate}{crate}{ice B}{ice Y}',
    '{ice R}{ice B}{crate}{crate}{crate}{crate}{crate}{ice G}{ice Y}',
  ]),
  // 19. Three stars to spend, and large groups that make more, through ice too.
  level('collect 12 star in 25 moves', [
    'YBRRRYRRR',
    'RBYYYRYBB',
    'RRRY{star R}RRRY',
    'YYBBBBYBY',
    '{ice B}{ice B}BBBBB{ice R}{ice R}',
    '{star B}{ice B}YRRRR{ice Y}{star R}',
  ]),
  // 20. Set piece: the snowman.
  level('clear in 27 moves', [
    'RBB{crate}{crate}{crate}GGG',
    'YBB{stone}{ice B}{stone}YBB',
    'YYR{ice B}{ice Y}{ice B}RBR',
    'B{crate}GBYYG{crate}B',
    'BG{crate}{ice B}{ice G}{ice Y}{crate}YY',
    'GBB{ice R}{bomb}{ice B}BGY',
    'BRY{ice Y}{ice G}{ice B}GGY',
  ]),
  // 21. Against the clock, through the temple’s gate.
  level('collect crate in 90 seconds', [
    '{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}',
    '{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}',
    '{crate}{crate}RRGGB{crate}{crate}',
    'B{crate}{crate}GBB{crate}{crate}B',
    'G{crate}{crate}BYR{crate}{crate}G',
    'Y{crate}{crate}YYY{crate}{crate}Y',
    '{crate}{crate}{crate}{crate}B{crate}{crate}{crate}{crate}',
  ]),
  // 22. Pillars with frozen feet, under a roof.
  level('clear in 28 moves', [
    '..{crate}{crate}{crate}{crate}{crate}..',
    '{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}{crate}',
    '{crate}{crate}BY{crate}BG{crate}{crate}',
    '{crate}{crate}GG{crate}GR{crate}{crate}',
    '{ice Y}{ice B}GR{ice Y}GY{ice B}{ice Y}',
    '{ice R}{ice R}BB{ice R}RG{ice G}{ice G}',
    '.{ice R}{ice R}{ice B}{ice B}{ice R}{ice G}{ice G}.',
  ]),
  // 23. Balloons fall with the blocks.
  level('collect balloon in 29 moves', [
    '{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}',
    '{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}',
    'GB{balloon}BBG{balloon}RB',
    'YY{balloon}RBR{balloon}BG',
    '{balloon}{balloon}RGBGB{balloon}{balloon}',
    '{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}{balloon}',
  ]),
  // 24. A balloon ride for the chicks, with more balloons on the way down.
  level('rescue in 26 moves', [
    'G{chick}G{chick}Y{chick}G{chick}R',
    '{chick}{balloon}Y{balloon}{chick}{balloon}Y{balloon}{chick}',
    '{balloon}YGR{balloon}RGY{balloon}',
    '{balloon}BBY{balloon}GYB{balloon}',
    'GGBYGYRBR',
    'R{balloon}Y{balloon}G{balloon}R{balloon}Y',
    'Y{balloon}G{balloon}R{balloon}R{balloon}Y',
  ]),
  // 25. A store of powers, behind balloons.
  level('collect 40 red in 25 moves', [
    '.RRYRBGG.',
    'BG{balloon}{balloon}{balloon}{balloon}{balloon}YG',
    'GY{balloon}{rocket}{bomb}{rocket}{balloon}BB',
    'YG{balloon}{firework}{star R}{firework}{balloon}GG',
    'BB{balloon}{balloon}{balloon}{balloon}{balloon}RB',
    'YRYBBBRBR',
    '.{ice Y}{ice Y}YBR{ice R}{ice R}.',
  ]),
  // 26. A pyramid, stone on ice on crates, with a sealed tomb.
  level('clear in 23 moves', [
    'BRGYRBBRB',
    'BRBG{stone}GYRB',
    'BGB{ice B}{ice B}{ice Y}YYR',
    'RG{ice Y}{ice B}{crate}{ice G}{ice G}BB',
    'B{ice R}{ice Y}{crate}{crate}{crate}{ice R}{ice B}B',
    '{ice R}{ice Y}{crate}{crate}{bomb}{crate}{crate}{ice Y}{ice G}',
    '{crate}{crate}{crate}{stone}{rocket}{stone}{crate}{crate}{crate}',
  ]),
  // 27. Moss grows back from whatever is left.
  level('collect moss in 25 moves', [
    '{moss}BRRGBBB{moss}',
    '{moss}RBGGYGR{moss}',
    '{moss}{moss}YR{moss}GR{moss}{moss}',
    '{moss}{moss}G{moss}{moss}{moss}B{moss}{moss}',
    '{moss}{moss}{moss}{moss}{moss}{moss}{moss}{moss}{moss}',
    '{moss}{moss}{moss}{moss}{moss}{moss}{moss}{moss}{moss}',
  ]),
  // 28. Bring the chicks down before the moss shuts the doors.
  level('rescue in 25 moves', [
    'B{chick}B{chick}Y{chick}Y{chick}B',
    'RYYY{chick}GGGY',
    'YRYBBYYBR',
    'YBGGYGRYG',
    'YYRY{moss}BRGG',
    '{moss}RR{moss}{moss}{moss}GR{moss}',
    '{moss}{moss}{moss}{moss}{stone}{moss}{moss}{moss}{moss}',
  ]),
  // 29. A skull, in five colours.
  level('collect 24 purple in 27 moves', [
    '.YYGPPRY.',
    'GRBGGGRRR',
    'B{balloon}{balloon}YRB{balloon}{balloon}G',
    'P{balloon}{balloon}PPB{balloon}{balloon}R',
    'YPBG{crate}GYGP',
    '.PRGRGPR.',
    '..{crate}{ice B}{crate}{ice B}{crate}..',
  ]),
  // 30. Set piece: the temple, with one of everything.
  level('clear in 32 moves', [
    '{crate}.{balloon}G{balloon}Y{balloon}.{crate}',
    '{crate}BBBRBRB{crate}',
    '{crate}YYGYYRB{crate}',
    '{crate}{crate}G{ice G}{crate}{ice R}Y{crate}{crate}',
    '{crate}{crate}Y{ice Y}{star R}{ice B}G{crate}{crate}',
    '{crate}{crate}B{crate}{crate}{crate}Y{crate}{crate}',
    '{moss}{moss}{ice B}{stone}{stone}{stone}{ice R}{moss}{moss}',
  ]),
];
