import assert from 'node:assert/strict';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsx from 'write-excel-file/universal';
import { readWorkbook } from '../../../server/src/formats/tables/workbook';

const MAY_5 = 46_147;

/** The text of a number in a format, and whether it is in doubt. A built-in format is given by its number. */
async function read(value, format) {
  const cell = { value, format: typeof format === 'number' ? '0.0' : format };
  const blob = await writeXlsx([
    { sheet: 'First', data: [[7, 7]] },
    { sheet: 'Q&A', data: [['Ann', cell]] },
  ]).toBlob();
  const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  if (typeof format === 'number')
    parts['xl/styles.xml'] = strToU8(
      strFromU8(parts['xl/styles.xml']).replace(/(?<=<xf [^>]*numFmtId=")\d{3}/, format),
    );
  const [
    first,
    {
      rows: [{ cells, converted }],
    },
  ] = await readWorkbook(zipSync(parts));
  assert.deepEqual(first.rows[0].cells, ['7', '7']);
  return [cells[1], converted?.[0].address];
}

describe('a number in a workbook', () => {
  for (const [value, format, text] of [
    [0.5, 9, '50%'],
    [0.07, '0%', '7%'],
    [0.125, 10, '12.5%'],
    [1000, 3, '1,000'],
    [1.5, 12, '1 1/2'],
    [5.5, '[$£-809]#,##0.00', '£5.50'],
    [123, '00000', '00123'],
    [0.75, '0', '0.75'],
    [123456789012345, undefined, '123456789012345'],
    [0.3125, 20, '7:30'],
    [0.8125, 18, '7:30 PM'],
  ]) {
    it(`is read as ${text}`, async () => assert.deepEqual(await read(value, format), [text, undefined]));
  }

  for (const [value, format, text] of [
    [MAY_5, 16, '5-May'],
    [MAY_5, 'm/d', '5/5'],
    [0.3125, 'hh:mm:ss AM/PM', '7:30'],
    [1.0625, 46, '25:30'],
    [5, 5, '$5'],
  ]) {
    it(`is read as ${text}, with a doubt`, async () => assert.deepEqual(await read(value, format), [text, 'B1']));
  }
});
