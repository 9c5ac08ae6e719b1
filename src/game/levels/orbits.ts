// Made by scripts/levels/main.ts.
// biome-ignore format: one level a line
export default [
  { par: 37, code: 'M1-BDIBWyBeCkqaLMOT0BbxkqUxcxeoG6ZaXRws3vkbnhHPNbpgqkTZTtt9pEEhJCA172fhkp' },
  { par: 45, code: 'M1-BDIBWyBxi7xwQwJkxsikWyqSZSbaomUHdGdRqbp6JSfTr6ZeNsX-FXXO8EEhJCA01ac0p9' },
  { par: 54, code: 'M1uBDHBWiBJIl4UnSlcaK4MXFrKWbMuQ8qUZSTJ3T_vvEEJHCA1qri69b' },
  { par: 64, code: 'M1oCDIBWyB2CgG86t0GChXUxY7paINrillZVTC5TVj8pj9bNvokcvOuFsVvGEEhJCAIICBAQAAnC1abbohv' },
  { par: 50, code: 'M1_BDIBWyBRKX8qMOBjRWTi02pmSoqNluWNw20pN0cplVNe8LYVNTeV3o422EFVDChC16jfxyu' },
  { par: 51, code: 'M1-CDKBWyCxkCR8LzmKk1LBKrsiGqG3NoM2Sxsx0b3ToQibViZMFuOJ_y8zmm0aVsMS9KqnipiUXoy-1-x-vIm9d3pYBEEhPCA18z8x8z' },
  { par: 91, code: 'M1wDDKBWyCjQZaLsyJUFnATM2HnsXLtstoqcsppJNK4Jg0MYMNvayaKvc13lzr9kmELa1h5i1mQZkMi9o2yG1rebXXf0EEhPCAIQEBBtCABqGBAvGAAM0okhfp5' },
  { par: 99, code: 'M1uCDJBWiCsxGmWqWSYkQiLqVVplpZWlZ1mNrk5OJqGRyYkklSUU75U4uFTzRrmsMb0qaf9dfvnXEEBNCA06202os' },
  { par: 69, code: 'M1iEDMBWyD6FmicDLSUBfKmRXbRa4OdRbqdQBjs5YEGXLP0s4H0C3X3cAqcunKWHo2z5SSnanMzQUcvwWQmBbYSqX3RVdM5qssEM6GbhkS3W6EjTrt8vz7Xdzn3hEEhVCARCAF1vjk9xp' },
  { par: 62, code: 'M1uDDLBWiDGIYSsUP1hHjUiYrBUfk9tKzl5yeBDXbpZisIixdV0EQzE_H5sH5wJp0TpptxmBcN8quq0iZWXZb3xMt6qcL-NRHrnJb7OqE5daEEDChH1hkoykx' },
  { par: 129, code: 'M13EDMBWyDrCaackEbVHTUKANESLzcbVXFbx1pCVJlJR3UM0_QFVadV0ROSTuVBCPt5-0kXfZpZnTqtWyGprcHsQreKTIXqbF5pob25pNpOfsxxycPNDlz2k_jJnEEhVCAIXGBCPACMBBkCABnKBA9JAA7B0h6l80r' },
  { par: 124, code: 'M1-CDKBWyCRUzYZuJVmkgElp5autWNVFjqpKZrlt0iUG0mZikKhJtGVRrVqqucts0WlNTYV1K1qkKjTxuYbq-v851-5uEEhPCA0xvatrx' },
];
