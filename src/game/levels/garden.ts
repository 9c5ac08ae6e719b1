// Made by scripts/levels/main.ts.
// biome-ignore format: one level a line
export default [
  { par: 6, code: 'M1OAEEWErZPrEDBCP1gpuosq' },
  { par: 14, code: 'M1RAFFWH3FHX07FEDBCY0hw6jhj' },
  { par: 16, code: 'M1VAFHWKPmq_Bj28-BEEBCiB05tgfrr' },
  { par: 18, code: 'M1ZAGIWOH2M9XT6TJmjOzPEEBCvB1u3gtg9' },
  { par: 18, code: 'M1eAHJWTdor7W5WFUznapJzafXCEEBC-B0te23jp' },
  { par: 24, code: 'M1jBAIKWYzHbk67V2i04ha13MDZ-mr41GEEBCvC1d3dnaf' },
  { par: 29, code: 'M1wBALLSOgjJMhXpip5ZVhMWUtn5QXNdyJ31MttsTtctbEFRDCrB1nl1has' },
  { par: 35, code: 'M1mBAILWb3c3dmITamtegPuQHn3G1Fp-Kk_BEEBC3C09ihgl8' },
  { par: 32, code: 'M12BALLSUoJV7pp5ZVqSVqSbTbTbLWUb7L0T3cUjxlm7cW2fHxHEFjHC1D09q42g3' },
  { par: 33, code: 'M1tBAJMWhBpOzsjf6F-IN5NzaQPb1awjmGb-Psps2lDEEBCrD06o3ozm' },
  { par: 33, code: 'M1hCAOOSbwRc6ipyhyhy5hqxqhqxixacPiTOWZtlnOluHdk1252NbcGa_zO7GjOEENCgF1cn31db' },
  { par: 42, code: 'M1wBAJNWkBnz-dGEycdnSLeGzwqHXbXX5YYWPGnVsnalPDEEBC0D0s20od1' },
];
