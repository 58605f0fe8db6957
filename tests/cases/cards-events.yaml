- case: Guns of August takes Liege and attacks with three armies
  card: CP1
  setup: printed
  scenario: campaign
  do: mandates 5 5; event CP1; attack sedan from liege GE1 GE2 koblenz GE3 | dice 4 1; end
  then: {liege: GE1 GE2, koblenz: GE3, aachen: none, cp: liege, forts.liege: destroyed, eliminated: FR5, war: 2 0, CP1: removed}
  but:
    - {swap: event -> pass; pass; event, refused: CP1}
    - {swap: koblenz GE3 -> metz GE4, refused: 12.1.1}
    - {swap: CP1; -> CP1; activate move metz;, refused: CP1}

- case: Landwehr flips two RPs' worth of supplied Germans
  pitfall: 144 S23
  card: CP5
  units: essen (GE1) (GE2) (GE3); kassel (GEc) (GEc) (GEc); vienna (AH1); dijon (GE4)
  reserve: (GEc)
  eliminated: GE5
  do: event CP5; flip (GE1) essen; flip (GEc) kassel; flip (GEc) reserve; end
  then: {essen: GE1 (GE2) (GE3), reserve: GEc, rp: none, actions.cp: event, CP5: removed}
  but:
    - {do: event CP5; flip (GE1) essen; flip (GE2) essen; end}
    - {swap: (GE1) essen -> (GEc) kassel; flip (GEc) kassel}
    - {swap: end -> flip (GEc) kassel, refused: CP5}
    - {swap: (GE1) essen -> (AH1) vienna, refused: CP5}
    - {swap: (GE1) essen -> (GE4) dijon, refused: CP5}
    - {swap: flip (GE1) -> rebuild (GE5), refused: 6.0}
    - {ap: berlin, refused: CP5}
    - {ap: hannover leipzig rostock stettin cottbus, refused: CP5}

- case: The taxis flip one French army in or next to Paris
  pitfall: 144
  card: AP56
  units: paris (FR6); melun (FR9) (FRc); dijon (FR1)
  eliminated: FR5
  do: event AP56; flip (FR9) melun; end
  then: {melun: FR9 (FRc), rp: none, AP56: removed}
  but:
    - {swap: end -> flip (FR6) paris, refused: AP56}
    - {swap: (FR9) melun -> (FR1) dijon, refused: AP56}
    - {swap: (FR9) melun -> (FRc) melun, refused: AP56}
    - {swap: flip (FR9) melun -> rebuild (FR5) paris, refused: 6.0}
    - {units: dijon (FR1), do: event AP56, refused: AP56}

- case: The taxis spend an RP, so the army must be one that could take it
  units: melun (FR9) (AoO)
  do: event AP56; flip (FR9) melun; end
  then: {melun: FR9 (AoO)}
  but:
    - {do: event AP56; end, then: {melun: FR9 (AoO)}}
    - {swap: flip (FR9) -> flip (AoO), refused: 17.1.7}
    - {units: melun (AoO), do: event AP56, refused: 17.1.7}
    - {add: paris GE1, refused: 17.1.3}
    - {cp: paris, refused: 17.1.3}
    - {add: paris GE1, options: optional_cards summary_rules, then: {melun: FR9 (AoO)}}
    - {cp: amiens rouen orleans chateau-thierry nevers dijon bar-le-duc, refused: AP56}

- case: The Arab Northern Army enters Arabia whoever holds it
  cp: arabia
  do: event AP41; end
  then: {arabia: ANAc}

- case: Desertions reduce up to four full Russian units
  pitfall: 144 S23
  card: CP63
  played: CP28 CP52
  units: kiev RU1 RU2 RUc; minsk RU3 (RU4); paris FR1
  reserve: RUc
  do: event CP63; flip RU1 kiev; flip RU2 kiev; flip RUc kiev; flip RUc reserve; end
  then: {kiev: (RU1) (RU2) (RUc), reserve: (RUc), CP63: removed}
  but:
    - {swap: end -> flip RU3 minsk, refused: CP63}
    - {swap: RU1 kiev -> (RU4) minsk, refused: CP63}
    - {swap: flip RU1 kiev -> rebuild (RU5) moscow, eliminated: RU5, refused: 6.0}
    - {swap: RU1 kiev -> FR1 paris, refused: CP63}
    - {played: CP28, refused: CP63}

- case: The Reichstag Truce scores before Total War
  card: CP9
  war: 11 4
  commitment: limited limited
  do: event CP9; end
  then: {vp: 11, war: 12 4, CP9: removed}
  but:
    - {commitment: total limited, refused: CP9}

- case: Falkenhayn comes early only after Moltke, and Moltke only early
  card: CP13 AP9
  turn: 2
  war: 0 0
  do: event AP9; end; event CP13; end
  then: {war: 2 0, CP13: removed, AP9: removed}
  but:
    - {swap: event AP9 -> play AP9 ops, refused: CP13}
    - {swap: event AP9 -> play AP9 ops, turn: 3}
    - {turn: 3, refused: AP9}

- case: The spies go on as two Operations
  card: CP17 AP23
  units: essen GE1; berlin GE2; kiel GE3; paris FR1; dijon FR2; kiev RU1
  do: event CP17; activate move essen berlin; end; event AP23; activate move paris dijon; end
  then: {CP17: removed, AP23: removed, actions.cp: event}
  but:
    - {swap: essen berlin -> essen berlin kiel, refused: 9.2.1}
    - {swap: paris dijon -> paris dijon kiev, refused: 9.2.1}

- case: The High Seas Fleet scores unless the Grand Fleet answers at once
  card: CP25 AP33
  do: event CP25; end; event AP33; end
  then: {vp: 10, CP25: removed, AP33: removed, memo.high_seas_fleet_pending: lacks true}
  but:
    - {do: event CP25; end, then: {vp: 10, memo.high_seas_fleet_pending: true}}
    - {swap: event AP33 -> play AP33 ops, then: {vp: 11}}
    - {swap: event AP33 -> pass; pass; event AP33, refused: AP33}
    - {swap: event CP25 -> play CP25 ops, refused: AP33}

- case: War in Africa takes the best British corps, or a VP
  pitfall: 147
  card: CP32
  units: london BEFc AUSc; cairo (BRc)
  reserve: BRc
  eliminated: BRc
  do: event CP32; remove BRc reserve; end
  then: {vp: 10, removed: BRc, reserve: none, war: 12 11, CP32: removed}
  but:
    - {do: event CP32; end, then: {vp: 11, removed: none}}
    - {swap: BRc reserve -> (BRc) cairo, refused: CP32}
    - {swap: BRc reserve -> (BRc) cairo, reserve: none, then: {vp: 10, cairo: none, removed: BRc}}
    - {swap: BRc reserve -> BEFc london, refused: CP32}
    - {swap: BRc reserve -> AUSc london, refused: CP32}
    - {units: none, reserve: none, do: event CP32; end, then: {vp: 11, eliminated: BRc}}

- case: Lloyd George keeps the British from deep German trenches for a turn
  pitfall: 148
  card: CP55
  units: cambrai BRc; sedan GEc
  trenches: sedan cp 1
  do: event CP55; end; attack sedan from cambrai BRc | dice 1 1
  then: {CP55: removed}
  but:
    - {trenches: sedan cp 2, refused: CP55}
    - {trenches: sedan cp 2, swap: BRc -> AUSc}
    - {trenches: sedan cp 2, swap: BRc -> CNDc}
    - {trenches: sedan cp 2, swap: BRc -> PTc}
    - {trenches: sedan cp 2, swap: GEc -> AHc}
    - {trenches: sedan cp 2, swap: event CP55; end; ->, played: CP55}
    - {trenches: sedan cp 2, swap: event CP55; end; ->, played: CP54, this_turn: CP55 CP50}
    - {played: CP54 CP49, refused: CP55}

- case: Stavka keeps the Russians from purely German trenches for a turn
  card: CP58
  played: CP28
  units: czestochowa RUc; oppeln GEc AHc
  trenches: oppeln cp 1
  do: event CP58; end; attack oppeln from czestochowa RUc | dice 1 1
  then: {CP58: discard}
  but:
    - {swap: GEc AHc -> GEc, refused: CP58}
    - {swap: GEc AHc -> GEc, trenches: none}
    - {swap: GEc AHc -> GEc & event CP58; end; ->, played: CP28 CP58}
    - {played: none, refused: CP58}

- case: Haig lets entrenched Germans choose to stay
  pitfall: 150
  card: CP61
  topic: free-hold
  units: cambrai BR1; sedan GEc GEc
  trenches: sedan cp 1
  do: event CP61; end; attack sedan from cambrai BR1 | dice 2 1 | defender GEc (GEc) | hold free
  then: {sedan: GEc, CP61: removed}
  but:
    - {swap: hold free -> retreat GEc koblenz, then: {koblenz: GEc}}
    - {swap: BR1 -> FR1 & 2 1 -> 3 1, refused: 12.5.3}
    - {played: CP54 CP49, refused: 12.5.3}
    - {played: CP61, swap: event CP61; end; ->, refused: 12.5.3}

- case: Prince Max is war status, within his time
  card: CP65
  turn: 16
  do: event CP65; end
  then: {war: 14 11, CP65: removed}
  but:
    - {turn: 17, refused: CP65}
    - {turn: 17, scenario: historical, options: valiant, war: 15 15}
    - {scenario: historical, options: valiant, refused: CP65}

- case: The Blockade scores each Winter
  card: AP2
  turn: 8
  war: 4 4
  phase: last-action
  do: event AP2; end
  then: {vp: 9, war: 4 6, AP2: removed}
  but:
    - {turn: 9, then: {vp: 10}}

- case: The Rape of Belgium follows the Guns of August, before Limited War
  card: AP13
  turn: 2
  war: 2 4
  commitment: mobilization mobilization
  played: CP1
  do: event AP13; end
  then: {vp: 9, war: 2 6, AP13: removed}
  but:
    - {played: none, refused: AP13}
    - {commitment: mobilization limited, turn: 3, refused: AP13}

- case: The Lusitania sinks between the Blockade and Zimmermann
  card: AP26
  played: AP2
  do: event AP26; end
  then: {vp: 9, war: 11 13, AP26: removed}
  but:
    - {played: none, refused: AP26}
    - {played: AP2 AP54, refused: AP26}

- case: In the Great Retreat all the Russians leave before the fight
  pitfall: S16
  card: AP27
  mandates: {cp: AH}
  units: cracow AH1; czestochowa RU1 RUc
  do: event AP27; end; attack czestochowa from cracow AH1 | great-retreat yes | retreat RU1 RUc lodz | advance AH1 czestochowa
  then: {lodz: RU1 RUc, czestochowa: AH1, mandates.cp: none, war: 11 12, AP27: removed}
  but:
    - {swap: RU1 RUc lodz -> RU1 lodz, refused: 12.5.1}
    - {swap: lodz -> lodz warsaw, refused: AP27 12.5.2}
    - {swap: event AP27; end; ->, played: AP27, refused: AP27}
    - {add: lodz GEc; ivangorod GEc; oppeln GEc, cp: ivangorod, swap: RU1 RUc lodz -> RU1 RUc eliminated, then: {removed: RU1, eliminated: RUc}}
    - {do: event AP27; activate move czestochowa, scenario: historical, options: valiant}
    - {do: event AP27; activate move czestochowa, scenario: historical, refused: 9.2.1}

- case: What the Great Retreat leaves behind is still attacked
  pitfall: 151
  topic: great-retreat-remainder
  played: AP16
  this_turn: AP27
  units: breslau GE8; posen (GEc); lodz RU1 ROc
  do: attack lodz from breslau GE8 posen (GEc) | great-retreat yes | retreat RU1 warsaw | flank breslau 3 | cards CP15 | dice 1 6
  then: {warsaw: RU1, eliminated: ROc, posen: (GEc), CP15: removed}
  but:
    - {units: tarnow AHc; ivangorod RU1, do: attack ivangorod from tarnow AHc | great-retreat yes | retreat RU1 warsaw | dice 4 3, then: {forts.ivangorod: destroyed, warsaw: RU1, tarnow: AHc}}
    - {units: tarnow AHc; ivangorod RU1, do: attack ivangorod from tarnow AHc | great-retreat yes | retreat RU1 warsaw | dice 3 4, then: {forts.ivangorod: none, tarnow: (AHc)}}

- case: Yanks and Tanks adds two for Americans during its own action
  pitfall: 152
  card: AP35
  played: AP54 AP55
  units: cambrai (USc); sedan (AHc)
  do: event AP35; activate attack cambrai; attack sedan from cambrai (USc) | dice 2 1; end
  then: {sedan: none, AP35: removed}
  but:
    - {swap: 2 1 -> 1 1, then: {sedan: (AHc)}}
    - {swap: (USc) -> FRc, played: none, then: {sedan: (AHc)}}
    - {swap: activate attack cambrai -> end; pass, then: {sedan: (AHc)}}

- case: Kerensky adds two to one Russian attack on a lesser ally
  pitfall: 152
  card: AP45
  topic: once-only-bonus
  played: CP28 CP52
  units: czestochowa RUc; oppeln (AHc); dubno RUc; tarnopol (AHc)
  do: event AP45; activate attack czestochowa dubno; attack oppeln from czestochowa RUc | cards AP45 | dice 2 1; attack tarnopol from dubno RUc | dice 3 1; end
  then: {oppeln: none, tarnopol: (AHc), AP45: removed}
  but:
    - {swap: 2 1 -> 1 1, then: {oppeln: (AHc)}}
    - {swap: dice 3 1 -> cards AP45 | dice 3 1, refused: AP45}
    - {swap: oppeln (AHc) -> oppeln (GEc), refused: AP45}
    - {swap: activate attack czestochowa dubno -> end; pass, refused: AP45}
    - {played: CP28, refused: AP45}
    - {played: CP28 CP52 CP53, refused: AP45}

- case: Brusilov adds one to every Russian attack and cancels one trench
  pitfall: 152 149
  card: AP46
  topic: once-only-bonus
  units: czestochowa RUc; oppeln (AHc); dubno RUc; tarnopol (AHc)
  trenches: oppeln cp 2
  do: event AP46; activate attack czestochowa dubno; attack oppeln from czestochowa RUc | cards AP46 | dice 3 4; attack tarnopol from dubno RUc | dice 3 1; end
  then: {oppeln: none, czestochowa: RUc, tarnopol: none, war: 11 13, AP46: removed}
  but:
    - {swap: cards AP46 | ->, then: {oppeln: (AHc), czestochowa: (RUc)}}
    - {swap: 3 1 -> 2 1, then: {tarnopol: (AHc)}}
    - {swap: dice 3 1 -> cards AP46 | dice 3 1, refused: AP46}
    - {add: oppeln GEc, refused: AP46}
    - {do: event AP46; end; pass; attack tarnopol from dubno RUc | dice 3 1, then: {tarnopol: (AHc)}}
    - {trenches: none, swap: oppeln (AHc) -> oppeln (TUc) & cards AP46 -> cards AP46 CP60, then: {oppeln: none, czestochowa: RUc, CP60: removed}}

- case: Everyone Into Battle answers a German offensive of 1918
  card: AP51
  played: CP54 CP49
  do: event AP51; end
  then: {war: 11 12, AP51: removed}
  but:
    - {swap: CP49 -> CP50}
    - {swap: CP49 -> CP51}
    - {played: CP54, refused: AP51}

- case: The Sixtus Affair rolls on the early Allied peace row
  card: AP62
  scenario: historical
  turn: 17
  vp: 14
  do: event AP62 3; end
  then: {vp: 13, war: 11 12, AP62: removed}
  but:
    - {swap: AP62 3 -> AP62 4, then: {vp: 14}}
    - {swap: AP62 3 -> AP62 6, then: {vp: 15}}
    - {options: valiant, refused: AP62}
    - {options: valiant, turn: 16}

- case: Influenza stops RP cards for the turn
  card: AP65
  war: 15 15
  rp: {GE: 2}
  do: event AP65; end; play CP7 ops; end; play AP1 ops
  then: {rp.GE: 2, AP65: removed}
  but:
    - {swap: CP7 ops -> CP7 rp, refused: AP65}
    - {swap: AP1 ops -> AP1 rp, refused: AP65}
    - {war: 15 14, refused: AP65}
    - {played: AP65, do: play CP7 rp}

- case: An Allied event that goes on as Operations has its card's points
  scenario: historical
  war: 15 15
  played: CP28 CP52
  units: paris FR1 BR1 BE1; dijon FR2; melun FR3; nevers FR4
  do: event AP45; activate move paris
  but:
    - {swap: move paris -> move paris dijon, refused: 9.2.1}
    - {swap: AP45 -> AP35 & move paris -> move paris dijon}
    - {swap: AP45 -> AP35 & move paris -> move paris dijon melun, refused: 9.2.1}
    - {swap: AP45 -> AP46 & move paris -> move paris dijon}
    - {swap: AP45 -> AP46 & move paris -> move paris dijon melun, refused: 9.2.1}
    - {swap: AP45 -> AP54 & move paris -> move paris dijon melun}
    - {swap: AP45 -> AP54 & move paris -> move paris dijon melun nevers, refused: 9.2.1}

- case: High Seas Fleet unanswered costs its VP though the position has no memo
  setup: printed
  scenario: campaign
  position: {turn: 5, phase: action, actions: {cp: [event]}, events: {CP25: 5}}
  do: pass
  then: {vp: 11}
  but:
    - {position: {turn: 5, phase: action, actions: {cp: [event]}, events: {CP25: 4}}, then: {vp: 10}}
    - {position: {turn: 5, phase: action, actions: {cp: [event, ops], ap: [ops]}, events: {CP25: 5}}, then: {vp: 10}}
