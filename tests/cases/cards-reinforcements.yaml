- case: German reinforcements
  card: CP7
  do: event CP7; place GE9 berlin; end
  then: {berlin: GE9, reserve: none, CP7: removed, war: 11 11}
  but:
    - {swap: berlin -> vienna, refused: 9.5.3.3}
    - {card: CP12, do: event CP12; place GE10 essen; end, then: {essen: GE10, reserve: GEc GEc, war: 11 11, CP12: removed}}
    - {card: CP21, do: event CP21; place GE11 breslau; end, then: {breslau: GE11, reserve: GEc, war: 11 11, CP21: removed}}
    - {card: CP22, do: event CP22; place GE12 essen; end, then: {essen: GE12, reserve: GEc, war: 11 11, CP22: removed}}
    - {card: CP38, do: event CP38; end, then: {units: none, reserve: GEc GEc, war: 11 11, CP38: removed}}
    - {card: CP39, do: event CP39; end, then: {units: none, reserve: GEc GEc, war: 11 11, CP39: removed}}
    - {card: CP41, do: event CP41; place GE14 essen; end, then: {essen: GE14, reserve: none, war: 11 11, CP41: removed}}
    - {card: CP46, do: event CP46; place GE17 essen; place GE18 essen; end, then: {essen: GE17 GE18, reserve: none, war: 11 11, CP46: removed}}
    - {do: event CP7, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP12, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP21, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP22, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP38, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP39, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP41, this_turn: CP46, refused: 9.5.3.1}
    - {do: event CP46, this_turn: CP7, refused: 9.5.3.1}

- case: Austro-Hungarian reinforcements
  card: CP14
  do: event CP14; place AH7 vienna; end
  then: {vienna: AH7, reserve: AHc AHc, CP14: removed, war: 11 11}
  but:
    - {swap: vienna -> breslau, refused: 9.5.3.3}
    - {card: CP20, do: event CP20; place AH10 budapest; end, then: {budapest: AH10, reserve: none, war: 11 11, CP20: removed}}
    - {card: CP23, do: event CP23; place AH11 budapest; end, ap: vienna, then: {budapest: AH11, reserve: none, war: 11 11, CP23: removed}}
    - {do: event CP14, this_turn: CP23, refused: 9.5.3.1}
    - {do: event CP20, this_turn: CP23, refused: 9.5.3.1}
    - {do: event CP23, this_turn: CP14, refused: 9.5.3.1}

- case: Turkish reinforcements
  card: CP42
  do: event CP42; place YLD constantinople; end
  then: {constantinople: YLD, reserve: none, CP42: removed, war: 11 11}
  but:
    - {swap: constantinople -> sofia, played: CP34, refused: 9.5.3.3}
    - {card: CP48, do: event CP48; end, then: {constantinople: AoI, reserve: none, war: 11 11, CP48: removed}}
    - {do: event CP42, this_turn: CP48, refused: 9.5.3.1}
    - {do: event CP48, this_turn: CP42, refused: 9.5.3.1}

- case: The Senussi rise in a Libya free of Allied units
  pitfall: 153
  card: CP24
  summary: reinforcing-corps
  ap: libya
  do: event CP24; end
  then: {libya: SNc, cp: libya, reserve: none, CP24: removed, war: 11 11}
  but:
    - {units: libya BRc, refused: CP24}

- case: The Arabs rise once Turkey is at war
  pitfall: 153
  card: AP41
  summary: reinforcing-corps
  do: event AP41; end
  then: {arabia: ANAc, reserve: none, AP41: removed, war: 11 11}
  but:
    - {war: 0 11, refused: AP41}

- case: British reinforcements
  card: AP1
  do: event AP1; place BR2 london; end
  then: {london: BR2, reserve: BRc, war: 11 12, AP1: removed}
  but:
    - {swap: london -> calais, refused: 9.5.3.3}
    - {units: london BRc BRc BRc, refused: 9.5.3.1}
    - {card: AP14, do: event AP14; end, then: {london: BR1, reserve: BRc, war: 11 12, AP14: removed}}
    - {card: AP15, do: event AP15; end, then: {london: BR4, reserve: BRc, war: 11 11, AP15: removed}}
    - {card: AP20, do: event AP20; end, then: {units: none, reserve: AUSc CNDc, war: 11 11, AP20: removed}}
    - {card: AP34, do: event AP34; end, then: {london: BR3, reserve: BRc BRc, war: 11 11, AP34: removed}}
    - {card: AP42, do: event AP42; end, then: {london: BR5, reserve: BRc PTc, war: 11 11, AP42: removed}}
    - {do: event AP1, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP14, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP15, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP20, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP31, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP34, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP41, this_turn: AP42, refused: 9.5.3.1}
    - {do: event AP42, this_turn: AP1, refused: 9.5.3.1}
    - {do: event AP50, this_turn: AP42, refused: 9.5.3.1}

- case: Russian reinforcements
  card: AP3
  do: event AP3; place RU11 moscow; end
  then: {moscow: RU11, reserve: RUc, AP3: removed, war: 11 11}
  but:
    - {swap: moscow -> belgrade, refused: 9.5.3.3}
    - {card: AP8, do: event AP8; end, then: {units: none, reserve: RUc RUc, war: 11 11, AP8: removed}}
    - {card: AP11, do: event AP11; place RU9 petrograd; place RU10 kharkov; end, then: {petrograd: RU9, kharkov: RU10, reserve: none, war: 11 11, AP11: removed}}
    - {card: AP25, do: event AP25; place RU6 caucasus; place RU7 caucasus; end, then: {caucasus: RU6 RU7, reserve: RUc RUc, war: 11 11, AP25: removed}}
    - {card: AP32, do: event AP32; place RU12 moscow; end, then: {moscow: RU12, reserve: none, war: 11 11, AP32: removed}}
    - {do: event AP3, this_turn: AP32, refused: 9.5.3.1}
    - {do: event AP8, this_turn: AP32, refused: 9.5.3.1}
    - {do: event AP11, this_turn: AP32, refused: 9.5.3.1}
    - {do: event AP25, this_turn: AP32, refused: 9.5.3.1}
    - {do: event AP29, this_turn: AP32, refused: 9.5.3.1}
    - {do: event AP32, this_turn: AP3, refused: 9.5.3.1}

- case: French reinforcements
  card: AP10
  do: event AP10; place FR10 paris; end
  then: {paris: FR10, reserve: none, AP10: removed, war: 11 11}
  but:
    - {card: AP24, do: event AP24; end, then: {paris: FR7, reserve: none, war: 11 11, AP24: removed}}
    - {do: event AP10, this_turn: AP24, refused: 9.5.3.1}
    - {do: event AP24, this_turn: AP10, refused: 9.5.3.1}
    - {do: event AP53, this_turn: AP24, refused: 9.5.3.1}

- case: Italian reinforcements
  card: AP22
  played: AP17
  do: event AP22; place IT5 rome; end
  then: {rome: IT5, reserve: none, AP22: removed, war: 11 11}
  but:
    - {played: none, refused: AP22}

- case: American reinforcements follow Over There, unless the U-boats are out
  card: AP38
  played: AP54 AP55
  do: event AP38; end
  then: {units: none, reserve: USc, AP38: removed, war: 11 11}
  but:
    - {card: AP43, do: event AP43; place US1 calais; end, then: {calais: US1, reserve: USc USc, war: 11 11, AP43: removed}}
    - {card: AP47, do: event AP47; place US2 marseilles; end, then: {marseilles: US2, reserve: USc, war: 11 11, AP47: removed}}
    - {card: AP64, do: event AP64; end, then: {units: none, reserve: USc USc, war: 11 11, AP64: removed}}
    - {do: event AP38, played: AP54, refused: AP38}
    - {do: event AP38, played: AP54 AP55 CP54 CP36, refused: AP38}
    - {do: event AP38, played: AP54 AP55 CP54 CP36 AP52}
    - {do: event AP43, played: AP54, refused: AP43}
    - {do: event AP43, played: AP54 AP55 CP54 CP36, refused: AP43}
    - {do: event AP43, played: AP54 AP55 CP54 CP36 AP52}
    - {do: event AP47, played: AP54, refused: AP47}
    - {do: event AP47, played: AP54 AP55 CP54 CP36, refused: AP47}
    - {do: event AP47, played: AP54 AP55 CP54 CP36 AP52}
    - {do: event AP64, played: AP54, refused: AP64}
    - {do: event AP64, played: AP54 AP55 CP54 CP36, refused: AP64}
    - {do: event AP64, played: AP54 AP55 CP54 CP36 AP52}
    - {do: event AP38, this_turn: AP64, refused: 9.5.3.1}
    - {do: event AP43, this_turn: AP64, refused: 9.5.3.1}
    - {do: event AP47, this_turn: AP64, refused: 9.5.3.1}
    - {do: event AP64, this_turn: AP38, refused: 9.5.3.1}

- case: Yudenitch enters in the Russian Near East, or at home for good
  card: AP29
  war: 0 4
  do: event AP29; place CAU kars; end
  then: {kars: CAU, memo.lost_near_east: none, AP29: removed}
  but:
    - {swap: kars -> caucasus, then: {caucasus: CAU, memo.lost_near_east: CAU}}
    - {swap: kars -> kiev, refused: 9.5.3.3}
    - {cp: batum tbilisi, refused: 9.5.3.3}

- case: Allenby needs the pipeline for Alexandria but not for London
  card: AP50
  played: AP49
  do: event AP50; place NE alexandria; end
  then: {alexandria: NE, war: 11 12, AP50: removed}
  but:
    - {played: none, refused: 9.5.3.3}
    - {played: none, swap: alexandria -> london, then: {london: NE, war: 11 12, memo.lost_near_east: NE}}
    - {swap: alexandria -> cairo, refused: 9.5.3.3}

- case: The Army of the Orient needs an open Salonika, or enters in Paris
  pitfall: S17 41
  card: AP53
  played: AP30
  do: event AP53; place AoO salonika; end
  then: {salonika: AoO, memo.lost_near_east: none, AP53: removed, war: 11 11}
  but:
    - {played: AP44}
    - {played: none, refused: 9.5.3.3}
    - {played: none, swap: salonika -> paris, then: {paris: AoO, memo.lost_near_east: AoO}}

- case: The Poles need Warsaw, and are no reinforcement card
  card: CP59
  cp: lodz warsaw
  this_turn: CP7
  do: event CP59; end
  then: {vp: 9, reserve: POLc POLc POLc, CP59: removed, war: 11 11}
  but:
    - {cp: lodz, refused: CP59}
    - {phase: replacement, played: CP59, rp: {GE: 1}, units: posen (POLc), do: flip (POLc) posen, then: {rp.GE: 0.5}}
    - {phase: replacement, played: CP59, rp: {GE: 1}, units: posen (POLc), do: flip (POLc) posen, cp: lodz, refused: CP59}

- case: The cavalry joins one Russian army in Russia, even on turn 1
  card: AP57
  turn: 1
  war: 0 0
  units: kiev RU1; minsk RU2; lemberg RU3; vilna RU4 RUc; pinsk RUc
  do: event AP57; place CAVc kiev; place CAVc kiev; end
  then: {kiev: RU1 CAVc CAVc, AP57: removed}
  but:
    - {swap: kiev; end -> minsk; end, refused: AP57}
    - {swap: CAVc kiev -> CAVc lemberg, refused: AP57}
    - {swap: CAVc kiev -> CAVc vilna, refused: AP57}
    - {swap: CAVc kiev -> CAVc pinsk, refused: AP57}
    - {units: kars CAU, do: event AP57, refused: AP57}

- case: The Czechs come out of the Austrian dead pile, if there is one
  pitfall: S22
  card: AP60
  this_turn: AP3
  eliminated: AHc AHc
  do: event AP60; end
  then: {reserve: CZLc, eliminated: AHc, removed: AHc, AP60: removed, war: 11 11}
  but:
    - {eliminated: none, then: {reserve: CZLc, removed: none}}

- case: Bulgaria sets up in Sofia and four other spaces
  card: CP34
  do: event CP34; place BUc varna; place BUc plevna; place BUc burgas; place BUc strumitsa; end
  then: {sofia: BUc BUc, varna: BUc, units.count: 5, entered: TU BU, war: 13 11, CP34: removed}
  but:
    - {swap: plevna -> varna, refused: CP34}
    - {swap: plevna -> adrianople, refused: CP34}
    - {swap: place BUc plevna; ->, refused: CP34 9.5.2.1}

- case: Romania sets up in Bucharest and four other spaces, while the Tsar reigns
  card: AP16
  do: event AP16; place ROc jassy; place ROc galatz; place ROc ploesti; place ROc caracal; end
  then: {bucharest: ROc ROc, jassy: ROc, units.count: 5, entered: TU RO, war: 11 12, AP16: removed}
  but:
    - {played: CP28 CP52, refused: AP16}
    - {swap: galatz -> jassy, refused: AP16}

- case: Italy sets up, with trenches under the Historical rules
  card: AP17
  do: event AP17; end
  then: {verona: (IT1), udine: (IT2), maggiore: (IT3), asiago: (IT4), rome: ITc, turin: ITc, taranto: ITc, reserve: ITc ITc ITc ITc, trenches.ap: none, war: 11 13}
  but:
    - {scenario: historical, then: {trenches.ap: verona asiago maggiore udine}}
    - {phase: last-action, then: {vp: 10}}
    - {phase: last-action, do: pass, then: {vp: 11}}
    - {phase: last-action, do: pass, commitment: total limited, then: {vp: 10, commitment.ap: total}}

- case: Greece sets up, unless Salonika has done it
  card: AP44
  do: event AP44; end
  then: {athens: GRc, larisa: GRc, florina: GRc, entered: TU GR, war: 11 12, AP44: removed}
  but:
    - {played: AP30, units: athens GRc; larisa GRc; florina GRc, then: {athens: GRc, larisa: GRc, florina: GRc}}
