/**
 * Matches a language tag, in lower case with hyphens, of Chinese in traditional characters.
 * Plain `zh` means simplified ones, so it is no fallback for these. Hugo and PHP get this pattern too.
 */
export const TRADITIONAL_CHINESE = /^zh-(cmn-)?(hant|cht|tw|hk|mo)\b/;
