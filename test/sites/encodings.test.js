import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { proposeEncoding } from '../../src/builder/words/encoding.ts';

/** Two words, and their bytes as Windows saves them in that language. */
const WORDS = {
  ru: ['собака', 'кошка', 'f1eee1e0eae0', 'eaeef8eae0'],
  el: ['σκύλος', 'γάτα', 'f3eafdebeff2', 'e3dcf4e1'],
  he: ['כלב', 'חתול', 'ebece1', 'e7fae5ec'],
  'ar-EG': ['كلب', 'قطة', 'dfe1c8', 'ded8c9'],
  ja: ['犬', '猫', '8ca2', '944c'],
  'zh-CN': ['狗', '猫', 'b9b7', 'c3a8'],
  'zh-TW': ['狗', '貓', 'aaaf', 'bfdf'],
  ko: ['개', '고양이', 'b0b3', 'b0edbee7c0cc'],
  pl: ['żółw', 'koń', 'bff3b377', '6b6ff1'],
  tr: ['köpek', 'kuş', '6bf670656b', '6b75fe'],
  lt: ['šuo', 'katė', 'f0756f', '6b6174eb'],
};

const listOf = (first, second) => `one,${first}\r\ntwo,${second}\r\n`;
const read = (bytes, languages) => new TextDecoder(proposeEncoding(bytes, languages)).decode(bytes);

describe('the encoding of a short list', () => {
  it('is that of the author’s language, even where English comes first', () => {
    for (const [language, [first, second, ...hex]] of Object.entries(WORDS)) {
      const saved = listOf(...hex.map((word) => Buffer.from(word, 'hex').toString('latin1')));
      assert.equal(read(Buffer.from(saved, 'latin1'), ['en-US', language]), listOf(first, second));
    }
  });

  it('stays Unicode or Western where it is, in any language', () => {
    const western = listOf('Bär', 'Käse');
    for (const [language, [first, second]] of Object.entries(WORDS)) {
      assert.equal(read(Buffer.from(listOf(first, second)), [language]), listOf(first, second));
      assert.equal(read(Buffer.from(western, 'latin1'), [language]), western, language);
    }
  });
});
