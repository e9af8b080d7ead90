import { strToU8, zipSync } from 'fflate';

/** Each of these is a cell style, by its index. */
const formats = ['General', 'm/d/yy h:mm', '&quot;$&quot;#,##0.00', '#,##0.00\\ [$€-407]', '0,&quot;k&quot;'];

export const date = (days: number): string => `<c s="1"><v>${days}</v></c>`;
export const number = (value: number, style = 0): string => `<c s="${style}"><v>${value}</v></c>`;

/** A cell is a text, or else XML. A row that is a string is XML that follows the rows. */
export function makeWorkbook(sheets: Record<string, (string[] | string)[]>, properties = ''): Uint8Array {
  const strings: string[] = [];
  const toCell = (cell: string): string =>
    cell.startsWith('<') ? cell : `<c t="s"><v>${strings.push(`<si><t>${cell}</t></si>`) - 1}</v></c>`;
  const toRow = (row: string[] | string): string =>
    typeof row === 'string' ? row : `<row>${row.map(toCell).join('')}</row>`;
  const names = Object.keys(sheets);
  const files = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, id) => [
        `${id}.xml`,
        `<worksheet>${rows.map(toRow).join('')}</worksheet>`,
      ]),
    ),
    'workbook.xml': `<workbook><workbookPr ${properties}/>${names.map((name, id) => `<sheet name="${name}" r:id="${id}"/>`).join('')}</workbook>`,
    '_rels/workbook.xml.rels': `<Relationships>${names.map((_, id) => `<Relationship Id="${id}" Target="${id}.xml"/>`).join('')}</Relationships>`,
    'sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
    'styles.xml': `<styleSheet>${formats.map((code, id) => `<numFmt numFmtId="${164 + id}" formatCode="${code}"/>`).join('')}
      <cellXfs>${formats.map((_, id) => `<xf numFmtId="${164 + id}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [`xl/${name}`, strToU8(xml)])),
  );
}
