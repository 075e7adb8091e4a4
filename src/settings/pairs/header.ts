// Tells a table's header row from its first set.

/** Each line is one meaning. A row of two from one line is a pair to be learnt. */
const COLUMN_NAMES = [
  'word words wort wörter mot palabra palavra vocabulary vokabel 単語 单词 الكلمة',
  'term terms begriff terme término termo 用語 术语',
  'definition definitions définition definición definição 定義 定义',
  'translation übersetzung traduction traducción tradução 訳 翻译 الترجمة',
  'meaning bedeutung sens significado 意味 意思 المعنى',
  'question frage pregunta pergunta prompt 質問 问题 السؤال',
  'answer antwort réponse respuesta resposta result ergebnis 答え 答案 الجواب',
  'front vorderseite recto anverso frente',
  'back rückseite verso reverso',
  ...'country capital number name symbol element singular plural infinitive past synonym'.split(
    ' ',
  ),
  ...'antonym opposite sum problem solution kanji reading pinyin picture image date event'.split(
    ' ',
  ),
].map((names) => names.split(' '));
const NUMBERED = /^(column|col|side|face|field|spalte) ?(\w)$/;

const LANGUAGES = 'ar da de el en es fi fr he hi it ja ko la nl no pl pt ru sv tr uk zh'.split(' ');
/** These are known by their English names alone. */
const MORE_LANGUAGES = 'af bg bn ca cs cy eu fa ga gd hr hu id is ms ro sk sw ta th ur vi'.split(
  ' ',
);
const NAMED_IN = ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar'];
let languageNames: Map<string, string> | undefined;

function languageCalled(name: string): string | undefined {
  const namesOf = (locales: string[], language: string): [string, string][] =>
    locales.map((locale) => [
      new Intl.DisplayNames(locale, { type: 'language' }).of(language)!.toLowerCase(),
      language,
    ]);
  languageNames ??= new Map([
    ...LANGUAGES.flatMap((language) => namesOf([language, ...NAMED_IN], language)),
    ...MORE_LANGUAGES.flatMap((language) => namesOf(['en'], language)),
  ]);
  return languageNames.get(name);
}

/** What a cell would name, as a column's heading. */
function meaningOf(cell: string): unknown {
  const name = cell.toLowerCase().replace(/[:：]$| (word|term|text|translation|meaning)s?$/, '');
  const isCode = /^[A-Z]{2}$/.test(cell) && LANGUAGES.includes(name);
  const own = COLUMN_NAMES.find((names) => names.includes(name)) ?? NUMBERED.exec(name)?.[2];
  return own ?? (isCode ? name : /^\p{L}+$/u.test(name) ? languageCalled(name) : undefined);
}

const hasDigit = (cell: string): boolean => /\d/.test(cell);

export function isHeader(first: string[], rest: string[][], isTable: boolean): boolean {
  const isAboveSums =
    rest.length > 1 && !first.some(hasDigit) && rest.every((row) => row.every(hasDigit));
  if (isAboveSums && isTable) return true;
  // "front = back" may begin a list of opposites.
  if (first.join() === 'front,back' || (!isTable && /^\p{Ll}/u.test(first[0]!))) return false;
  const meanings = new Set<unknown>();
  // Asking for the names of languages is slow, so it stops at the first cell that is no heading.
  return first.slice(0, 2).every((cell) => {
    const meaning = meaningOf(cell);
    return !!meaning && !meanings.has(meaning) && !!meanings.add(meaning);
  });
}
