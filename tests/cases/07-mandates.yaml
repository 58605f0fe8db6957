- case: The mandate tables, with everyone at war
  pitfall: 11 16
  played: AP17
  phase: mandates
  do: mandates 1 1
  then: {mandates.cp: AH, mandates.ap: FR, phase: action, active: cp}
  but:
    - {swap: 1 1 -> 2 2, then: {mandates.cp: AH_IT, mandates.ap: FR}}
    - {swap: 1 1 -> 3 3, then: {mandates.cp: TU, mandates.ap: BR}}
    - {swap: 1 1 -> 4 4, then: {mandates.cp: GE, mandates.ap: IT}}
    - {swap: 1 1 -> 5 5, then: {mandates.cp: none, mandates.ap: IT}}
    - {swap: 1 1 -> 6 6, then: {mandates.cp: none, mandates.ap: RU}}
    - {cp: paris, ap: vienna, then: {mandates.cp: AH, mandates.ap: BR}}
    - {ap: vienna budapest, then: {mandates.cp: TU}}
    - {units: paris GE1, then: {mandates.ap: FR}}
    - {swap: 1 1 -> 3 4, ap: constantinople, cp: rome, then: {mandates.cp: GE, mandates.ap: RU}}
    - {swap: 1 1 -> 4 1, ap: berlin, then: {mandates.cp: none}}
    - {swap: 1 1 -> 3 4, played: none, war: 0 0, then: {mandates.cp: none, mandates.ap: none}}
    - {swap: 1 1 -> 2 1, played: none, then: {mandates.cp: AH}}
    - {swap: 1 1 -> 2 1, cp: rome, then: {mandates.cp: AH}}

- case: A mandate takes an attack on a unit, not on a bare fort
  pitfall: 12
  mandates: {cp: AH}
  units: tarnow AHc; ivangorod (RUc)
  do: attack ivangorod from tarnow AHc | dice 1 1
  then: {mandates.cp: none}
  but:
    - {units: tarnow AHc, then: {mandates.cp: AH}}
    - {swap: AHc -> (GEc), then: {mandates.cp: AH}}

- case: Only true British units meet the British mandate, against Germans in the West
  pitfall: 13
  mandates: {ap: BR}
  units: cambrai BRc; sedan GEc
  do: attack sedan from cambrai BRc | dice 1 1
  then: {mandates.ap: none}
  but:
    - {swap: BRc -> BEFc, then: {mandates.ap: none}}
    - {swap: BRc -> AUSc, then: {mandates.ap: BR}}
    - {swap: BRc -> CNDc, then: {mandates.ap: BR}}
    - {swap: BRc -> PTc, then: {mandates.ap: BR}}
    - {swap: BRc -> ANAc, then: {mandates.ap: BR}}
    - {swap: GEc -> AHc, then: {mandates.ap: BR}}
    - {swap: cambrai -> cairo & sedan -> sinai, then: {mandates.ap: BR}}

- case: The Senussi do not meet the Turkish mandate
  pitfall: 13
  mandates: {cp: TU}
  units: libya SNc; alexandria BRc
  do: attack alexandria from libya SNc | dice 1 1
  then: {mandates.cp: TU}
  but:
    - {swap: SNc -> TUc & libya -> qurna & alexandria -> basra, then: {mandates.cp: none}}

- case: The German mandate needs a western enemy in the West
  pitfall: 14 S12
  summary: german-mandate
  mandates: {cp: GE}
  units: koblenz GEc; sedan FRc
  do: attack sedan from koblenz GEc | dice 1 1
  then: {mandates.cp: none}
  but:
    - {swap: FRc -> BEc, then: {mandates.cp: none}}
    - {swap: FRc -> BRc, then: {mandates.cp: none}}
    - {swap: FRc -> USc, played: AP54 AP55, then: {mandates.cp: none}}
    - {swap: FRc -> AUSc, then: {mandates.cp: none}}
    - {swap: FRc -> CNDc, then: {mandates.cp: none}}
    - {swap: FRc -> PTc, then: {mandates.cp: none}}
    - {swap: FRc -> ITc, played: AP17, then: {mandates.cp: GE}}
    - {swap: FRc -> RUc & koblenz -> konigsberg & sedan -> insterberg, then: {mandates.cp: GE}}
    - {swap: koblenz -> trent & sedan -> verona, played: AP17, then: {mandates.cp: GE}}

- case: The Austrian mandate against Italy
  pitfall: 15
  played: AP17
  mandates: {cp: AH_IT}
  units: trent AHc; verona FRc
  do: attack verona from trent AHc | dice 1 1
  then: {mandates.cp: none}
  but:
    - {swap: trent -> koblenz & verona FRc -> sedan ITc & verona -> sedan, then: {mandates.cp: none}}
    - {swap: trent -> koblenz & verona -> sedan, then: {mandates.cp: AH_IT}}
    - {swap: trent -> graz & verona -> villach, then: {mandates.cp: none}}
    - {swap: trent -> cracow & verona -> czestochowa & FRc -> RUc, then: {mandates.cp: AH_IT}}
    - {swap: trent -> sarajevo & verona -> valjevo & FRc -> SBc, then: {mandates.cp: AH_IT}}

- case: After the mutiny a French attack in the West costs a VP on a French mandate turn
  pitfall: 17 18 S7
  summary: french-mutiny
  played: CP47 AP54 AP55
  mandates: {ap: FR}
  units: cambrai FRc; sedan GEc
  do: attack sedan from cambrai FRc | dice 1 1
  then: {vp: 11, mandates.ap: none}
  but:
    - {mandates: {ap: RU}, then: {vp: 10}}
    - {add: verdun FRc; metz GEc, do: attack sedan from cambrai FRc | dice 1 1; attack metz from verdun FRc | dice 1 1, then: {vp: 11}}
    - {played: CP47 AP17, swap: cambrai -> grenoble & sedan -> turin, then: {vp: 10, mandates.ap: FR}}
    - {played: CP47 AP17, swap: cambrai -> turin & sedan -> nice, then: {vp: 11}}
    - {add: cambrai USc, then: {vp: 10}}
    - {add: verdun FRc USc, swap: from cambrai FRc -> from cambrai FRc verdun FRc USc, then: {vp: 11}}

- case: The mutiny excuses the French from attacking
  pitfall: 17
  card: CP47
  played: AP17
  mandates: {ap: FR}
  do: event CP47; end; pass; pass; pass; pass; pass; pass; pass; pass; pass; pass; pass
  then: {phase: replacement, vp: 10, war: 12 11, CP47: removed}
  but:
    - {swap: event CP47 -> play CP47 ops, then: {vp: 11}}

- case: Hindenburg and Ludendorff end German mandates
  pitfall: 19
  card: CP54
  mandates: {cp: GE}
  do: event CP54; end
  then: {mandates.cp: none, war: 13 11, CP54: removed}
  but:
    - {mandates: {cp: AH}, then: {mandates.cp: AH}}
    - {mandates: {}, phase: mandates, played: CP54, do: mandates 4 1, then: {mandates.cp: none}}

- case: Hoffmann adds one to later mandate rolls only
  pitfall: 19
  card: CP37
  played: CP54
  mandates: {cp: TU}
  do: event CP37; end
  then: {mandates.cp: TU, war: 12 11, CP37: removed}
  but:
    - {played: none, refused: CP37}
    - {mandates: {}, phase: mandates, played: CP54 CP37, do: mandates 2 2, then: {mandates.cp: TU, mandates.ap: FR}}
    - {mandates: {}, phase: mandates, played: CP54 CP37, do: mandates 6 2, then: {mandates.cp: none}}
