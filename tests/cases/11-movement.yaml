- case: The stacking limit binds when the moving is over
  pitfall: 47
  summary: stacking
  units: essen GE1; aachen GE2 GE3 GEc
  do: move GE1 essen aachen; move GE2 aachen koblenz; end
  then: {aachen: GE1 GE3 GEc}
  but:
    - {swap: move GE2 aachen koblenz; ->, refused: 10.1.1}
    - {do: move GE1 essen aachen koblenz; end}
    - {do: play CP12 ops; activate move essen aachen; move GE1 essen aachen, then: {pending.count: 1}}
    - {add: berlin GEc, do: sr GEc berlin aachen; sr GEc aachen kassel; end}
    - {add: berlin GEc, do: sr GEc berlin aachen; end, refused: 10.1.1}

- case: A unit moves once, wherever it stops
  pitfall: 48
  units: essen GE1; aachen GE2
  do: move GE1 essen aachen; move GE2 aachen koblenz
  but:
    - {swap: move GE2 -> move GE1, refused: 11.1.5}

- case: A space marked for attack may be crossed but not joined
  pitfall: 49
  units: essen GE1; aachen GE2
  do: play CP12 ops; activate attack aachen; activate move essen; move GE1 essen aachen koblenz
  but:
    - {swap: koblenz ->, refused: 11.1.6}

- case: A move given by its ends takes the shortest path that changes least control
  topic: from-to
  units: koblenz GE1
  do: move GE1 from koblenz to essen
  then: {essen: GE1, orders.2.path: koblenz aachen essen}
  but:
    - {swap: essen -> berlin, refused: 11.1.5}
    - {swap: essen -> brussels, destroyed: liege, cp: sedan, then: {orders.2.path: koblenz sedan brussels, ap: liege}}
    - {swap: essen -> brussels, destroyed: liege, then: {orders.2.path: koblenz liege brussels}}
    - {swap: essen -> brussels, then: {orders.2.path: koblenz sedan brussels}}

- case: Only the British cross the Channel
  pitfall: 50
  units: calais BRc
  check: move BRc calais london
  but:
    - {swap: BRc -> AUSc}
    - {swap: BRc -> CNDc}
    - {swap: BRc -> PTc}
    - {swap: BRc -> ANAc, refused: 11.1.4}
    - {swap: BRc -> FRc, refused: 11.1.4}
    - {units: aqaba SNc, check: move SNc aqaba medina}
    - {units: aqaba GEc, check: move GEc aqaba medina, refused: 11.1.4}

- case: A dashed line binds attacks, SR and retreats too
  pitfall: 50
  units: aqaba TUc; medina ANAc
  check: attack medina from aqaba TUc
  but:
    - {swap: TUc -> GEc, refused: 11.1.4}
    - {units: aqaba TUc, check: sr TUc aqaba medina}
    - {units: aqaba GEc, check: sr GEc aqaba medina, refused: 13.1.5}

- case: A dashed line binds a retreat and the advance after it
  pitfall: 50
  units: szawli GE8; riga RU1 RUc
  destroyed: riga
  do: attack riga from szawli GE8 | dice 4 1 | defender RU1 RUc (RUc) | retreat (RU1) reval petrograd | advance GE8 riga
  then: {petrograd: (RU1), riga: GE8}
  but:
    - {swap: GE8 riga -> GE8 riga reval, refused: 11.1.4}
    - {units: cambrai GE1; calais BRc BRc, cp: sedan, do: attack calais from cambrai GE1 | dice 1 1 | defender BRc (BRc) | attacker | retreat BRc london}
    - {units: cambrai GE1; calais FRc FRc, cp: sedan, do: attack calais from cambrai GE1 | dice 1 2 | defender FRc (FRc) | attacker | retreat FRc london, refused: 11.1.4}

- case: The Channel spaces may be crossed before the Race to the Sea
  pitfall: 51
  turn: 2
  war: 0 0
  units: cambrai GEc
  cp: sedan
  do: move GEc cambrai amiens calais ostend brussels
  then: {cp: amiens calais ostend brussels}
  but:
    - {swap: brussels ->, refused: 11.1.9}
    - {swap: ostend brussels ->, refused: 11.1.9}
    - {swap: calais ostend brussels ->, refused: 11.1.9}
    - {do: sr GEc cambrai amiens, cp: sedan amiens, refused: 11.1.9}
    - {do: sr GEc cambrai amiens, cp: sedan amiens, played: CP8}
    - {card: CP8, do: event CP8; end; pass; move GEc cambrai calais, then: {calais: GEc, CP8: removed, war: 0 0}}

- case: A beach is open only under the beachhead marker
  pitfall: 52
  beachhead: mef1
  units: gallipoli TUc
  check: move TUc gallipoli mef1
  but:
    - {beachhead: mef2, refused: 11.1.10}

- case: Nobody retreats to a bare beach
  pitfall: 52
  beachhead: mef3
  units: balikesir TUc; izmir BRc
  do: attack izmir from balikesir TUc | dice 4 1 | retreat (BRc) mef3
  but:
    - {beachhead: none, refused: 11.1.10}

- case: No retreat enters a neutral country, and Albania is open
  pitfall: 53
  played: AP17
  units: lyon GE1; grenoble FRc FRc
  cp: sedan chateau-thierry melun nevers
  do: attack grenoble from lyon GE1 | dice 1 2 | defender FRc (FRc) | retreat FRc turin
  but:
    - {played: none, refused: 11.1.11}
    - {units: kamenets-podolski AHc; zhmerinka RUc, played: AP16, cp: none, do: attack zhmerinka from kamenets-podolski AHc | dice 4 1 | retreat (RUc) jassy}
    - {units: kamenets-podolski AHc; zhmerinka RUc, cp: none, do: attack zhmerinka from kamenets-podolski AHc | dice 4 1 | retreat (RUc) jassy, refused: 11.1.11}
    - {units: skopje SBc; nis AHc, played: CP34, cp: belgrade, do: attack nis from skopje SBc | dice 4 1 | retreat (AHc) sofia}
    - {units: skopje SBc; nis AHc, cp: belgrade, do: attack nis from skopje SBc | dice 4 1 | retreat (AHc) sofia, refused: 11.1.11}
    - {units: nis AHc; skopje SBc; monastir AHc, cp: belgrade, do: attack skopje from nis AHc | dice 5 1 | retreat (SBc) tirana}

- case: No SR by sea ends in a neutral port
  pitfall: 53
  played: AP17 AP44
  units: marseilles FRc
  check: sr FRc marseilles genoa
  but:
    - {played: AP44, refused: 11.1.11}
    - {swap: genoa -> athens}
    - {swap: genoa -> athens, played: AP17, refused: 11.1.11}

- case: A march takes every empty space on the way, but no standing fort
  pitfall: 54
  units: sedan GE1
  do: move GE1 sedan cambrai brussels antwerp; end
  then: {vp: 12, cp: cambrai brussels, ap: antwerp, forts.antwerp: besieged}

- case: The Arabs hold a space only while they stand in it
  pitfall: 55 56
  units: amman ANAc
  do: move ANAc amman damascus; end
  then: {vp: 9, control.damascus: none}
  but:
    - {swap: end -> end; pass; move ANAc damascus aleppo; end, then: {vp: 10, cp: damascus aleppo}}
    - {swap: damascus -> damascus aleppo, then: {vp: 10}}
    - {swap: damascus -> arabia aqaba, then: {forts.aqaba: besieged, cp: aqaba}}
    - {add: nablus BRc, ap: sinai gaza, swap: end -> move BRc nablus damascus; end, then: {vp: 9, ap: damascus}}
    - {add: nablus BRc, ap: sinai gaza, swap: end -> move BRc nablus damascus; end; pass; move BRc ANAc damascus nablus; end, then: {vp: 9, ap: damascus}}

- case: A fort that the Arabs take stays Allied
  pitfall: S18
  phase: siege
  units: aqaba ANAc
  do: siege aqaba 2
  then: {forts.aqaba: destroyed, control.aqaba: ap}

- case: The BEF keeps to Britain, France, Belgium and Germany
  pitfall: 57
  played: AP17
  units: nice BRc
  check: move BRc nice turin
  but:
    - {swap: BRc -> BEFc, refused: 11.1.17}
    - {swap: BRc -> BEF, refused: 11.1.17}
    - {check: sr BEFc nice milan, swap: BRc -> BEFc, refused: 11.1.17}
    - {add: turin AHc, check: attack turin from nice BRc}
    - {add: turin AHc, check: attack turin from nice BEF, swap: BRc -> BEF, refused: 11.1.17}
    - {units: sedan BEF, check: move BEF sedan koblenz}

- case: The BEF may retreat abroad
  pitfall: S11
  played: AP17
  units: lyon GEc; grenoble BEF
  cp: sedan chateau-thierry melun nevers
  do: attack grenoble from lyon GEc | cards AP6 | dice 1 1 | retreat BEF turin
  then: {turin: BEF}

- case: One army that stood still digs, between the moves and the attacks
  pitfall: 58
  played: CP6
  units: koblenz GE1 GE2 GE3; metz GE4; sedan FRc
  do: move GE2 koblenz aachen; entrench GE1 koblenz 3; attack sedan from metz GE4 | dice 1 1
  then: {trenches.cp.koblenz: 1}
  but:
    - {swap: koblenz 3 -> koblenz 4, then: {trenches.cp: none}}
    - {trenches: koblenz cp 1, then: {trenches.cp.koblenz: 2}}
    - {trenches: koblenz cp 2, refused: 11.2.3}
    - {played: none, refused: 11.2.1}
    - {swap: GE1 -> GEc, refused: 11.2.1}
    - {swap: koblenz 3; -> koblenz 3; move GE3 koblenz aachen;, refused: 11.2.2}
    - {swap: koblenz 3; -> koblenz 4; entrench GE3 koblenz 3;, refused: 11.2.1}
    - {swap: GE2 koblenz aachen -> GE1 koblenz aachen koblenz, refused: 11.2.1}
    - {do: attack sedan from metz GE4 | dice 1 1; entrench GE1 koblenz 3, refused: 9.2.9}

- case: Besiegers may dig in and use their machine guns
  pitfall: 59
  played: CP6
  units: nancy (GE6); bar-le-duc FRc FRc
  do: entrench (GE6) nancy 2; end; attack nancy from bar-le-duc FRc FRc | cards CP18 | dice 1 2
  then: {bar-le-duc: (FRc)}
  but:
    - {played: none, swap: entrench (GE6) nancy 2 -> event CP6; dig nancy, then: {trenches.cp.nancy: 1}}

- case: The Entrench event digs one new trench under a supplied army
  pitfall: 60
  card: CP6
  units: koblenz GE1
  do: event CP6; dig koblenz; end
  then: {trenches.cp.koblenz: 1, CP6: removed}
  but:
    - {swap: GE1 -> GEc, refused: CP6}
    - {swap: koblenz -> dijon, refused: CP6}
    - {trenches: koblenz cp 1, refused: CP6}
    - {add: essen GE2, swap: end -> dig essen, refused: 11.2.1}
    - {card: AP12, swap: CP6 -> AP12 & koblenz -> paris & GE1 -> FR1, then: {trenches.ap.paris: 1, AP12: removed}}
    - {trenches: paris ap 1, swap: CP6 -> AP12 & koblenz -> paris & GE1 -> FR1, refused: AP12}
    - {turn: 1, war: 0 0}
    - {turn: 1, war: 2 0, scenario: historical, played: CP1, swap: CP6 -> AP12 & koblenz -> paris & GE1 -> FR1, refused: 5.7.4.4}

- case: A failed digger gets one off the very next roll
  pitfall: 61 S14
  topic: trench_retry
  options: trench_retry
  played: CP6
  units: koblenz GE1 GE2
  do: entrench GE1 koblenz 6; end; pass; entrench GE1 koblenz 4
  then: {trenches.cp.koblenz: 1}
  but:
    - {options: none, then: {trenches.cp: none}}
    - {swap: pass -> pass; pass; pass, then: {trenches.cp: none}}
    - {swap: GE1 koblenz 4 -> GE2 koblenz 4, then: {trenches.cp: none}}
    - {swap: GE1 koblenz 4 -> GE1 koblenz 5; end; pass; entrench GE1 koblenz 5, then: {trenches.cp: none}}
    - {swap: GE1 -> AH1 & koblenz 4 -> koblenz 3, then: {trenches.cp: none}}
    - {swap: GE1 GE2 -> IT1 & GE1 -> IT1 & koblenz 4 -> koblenz 3 & koblenz -> paris, played: CP6 AP17, then: {trenches.ap.paris: 1}}
    - {swap: GE1 GE2 -> RU1 & GE1 -> RU1 & koblenz 4 -> koblenz 3 & koblenz -> kiev, then: {trenches.ap: none}}
    - {swap: GE1 GE2 -> BR1 & GE1 -> BR1 & koblenz -> paris, then: {trenches.ap.paris: 1}}
    - phase: last-action
      units: paris FR1
      do: entrench FR1 paris 6; end; end; end; draw cp unseen; draw ap unseen; mandates 5 5; pass; entrench FR1 paris 4
      then: {trenches.ap.paris: 1}
    - units: cambrai FR1; sedan GEc
      do: entrench FR1 cambrai 6; end; attack cambrai from sedan GEc | cards AP6 | dice 1 1 | retreat FR1 amiens; end; entrench FR1 amiens 4
      then: {trenches.ap: none}

- case: Entering an enemy trench lowers it by a level
  units: koblenz GE1
  trenches: sedan ap 2; cambrai ap 1
  do: move GE1 koblenz sedan cambrai
  then: {trenches.cp: sedan, trenches.cp.sedan: 1, trenches.ap: none}

- case: Only Near East armies enter the Near East map
  pitfall: 62
  played: CP34
  units: adrianople YLD
  check: move YLD adrianople constantinople
  but:
    - {swap: YLD -> AoI}
    - {swap: YLD -> MEF, played: CP34 AP30, ap: philippoli constantinople}
    - {swap: YLD -> BR1, played: CP34 AP30, ap: philippoli constantinople, refused: 11.3.1}
    - {swap: YLD -> CAU, played: CP34 AP30, ap: philippoli constantinople}
    - {swap: YLD -> GEc}
    - {swap: YLD -> GE1, refused: 11.3.1}
    - {swap: YLD -> GE1 & move -> sr, refused: 11.3.1}
    - {units: balikesir AH1, check: move AH1 balikesir bursa, refused: 11.3.1}
    - {add: constantinople BRc, check: attack constantinople from adrianople YLD}
    - {add: constantinople BRc, check: attack constantinople from adrianople GE1, swap: YLD -> GE1, refused: 11.3.1}

- case: Other armies do not retreat into the Near East either
  pitfall: 62
  played: CP34 AP30
  units: philippoli FRc; adrianople YLD
  do: attack adrianople from philippoli FRc | cards CP56 | dice 1 1 | retreat YLD constantinople
  but:
    - {swap: YLD -> AH1, refused: 11.3.1}

- case: One Russian corps a turn crosses the Caucasus
  pitfall: 63
  units: caucasus RUc RUc CAU; poti (RUc)
  do: move RUc caucasus grozny; end
  then: {memo.near_east_used: ru_move}
  but:
    - {swap: end -> move RUc caucasus poti, refused: 11.3.2}
    - {swap: end -> end; pass; move (RUc) poti caucasus, refused: 11.3.2}
    - {swap: move RUc -> move RUc RUc, refused: 11.3.2}
    - {swap: move RUc -> move CAU, refused: 11.3.2}
    - {played: CP28 CP52, refused: 11.3.2}
    - {played: CP28 CP52, swap: move -> sr}
    - {add: grozny TUc, do: attack grozny from caucasus RUc | dice 1 1, then: {memo.near_east_used: ru_move}}
    - {add: grozny TUc, do: attack grozny from caucasus RUc RUc | dice 1 1, refused: 11.3.2}
    - {add: grozny TUc, do: attack grozny from caucasus CAU | dice 1 1, refused: 11.3.2}

- case: A retreat over the Caucasus is that turn's crossing
  pitfall: 63
  units: batum TUc; poti RUc
  do: attack poti from batum TUc | dice 5 1 | retreat (RUc) caucasus
  then: {memo.near_east_used: ru_move}
  but:
    - {memo: {near_east_used: [ru_move]}, refused: 11.3.2}

- case: The cavalry stays out of the Near East
  pitfall: 64
  units: caucasus RUc
  check: move RUc caucasus poti
  but:
    - {swap: RUc -> CAVc, refused: AP57}
    - {swap: RUc -> CAVc & move -> sr, refused: AP57}
    - {units: kars RUc, reserve: RUc, check: sr RUc reserve kars}
    - {units: kars RUc, reserve: CAVc, check: sr CAVc reserve kars, refused: AP57}
    - {add: poti TUc, check: attack poti from caucasus RUc}
    - {units: caucasus CAVc; poti TUc, check: attack poti from caucasus CAVc, refused: AP57}

- case: Neither cavalry nor Czechs replace an army
  pitfall: 64
  units: oppeln GE8; czestochowa (RU1)
  reserve: CAVc CZLc
  do: attack czestochowa from oppeln GE8 | dice 1 1
  then: {czestochowa: none, removed: RU1, reserve: CAVc CZLc}

- case: An overstack found on the board is cleared by the opponent, an army for good
  units: essen GE1 GE2 GE3 GEc
  do: remove GE1 essen
  then: {essen: GE2 GE3 GEc, removed: GE1}
  but:
    - {swap: remove GE1 -> remove GEc, then: {eliminated: GEc}}
    - {units: essen GE1 GE2 GE3, refused: 10.1.3}

- case: One stack finishes moving before the next begins
  played: CP6
  units: aachen GE1 GE4 GEc; koblenz GE2
  do: move GE1 aachen essen; move GEc aachen essen bremen; move GE2 koblenz frankfurt; entrench GE4 aachen 1; end
  then: {aachen: GE4, bremen: GEc, trenches.cp.aachen: 1}
  but:
    - {swap: entrench GE4 aachen 1 -> move GE4 aachen essen, refused: 11.1.1}
    - {swap: entrench GE4 aachen 1 -> move GE4 aachen essen, free: true, refused: 11.1.1}
    - {do: move GE1 aachen essen; move GE2 koblenz frankfurt, ask: aachen, then: {moves.GE4: none}}

- case: A move is refused if only a stack that has finished could mend its overstack
  units: aachen GE1 GE2 GE3; koblenz GE4 GE5
  do: move GE1 aachen essen; move GE4 koblenz aachen
  then: {aachen: GE2 GE3 GE4}
  but:
    - {swap: move GE4 -> move GE4 GE5, refused: 10.1.1}
    - {do: move GE4 GE5 koblenz aachen; move GE1 GE2 aachen essen; end, then: {aachen: GE3 GE4 GE5}}

- case: An overstack that the action made is not cleared by removing a unit
  units: essen GE1 GE2 GE3; aachen GEc
  do: play CP12 ops; activate move aachen essen; move GEc aachen essen; move GE1 essen bremen; end
  but:
    - {swap: move GE1 essen bremen -> remove GEc essen, refused: 10.1.4}
    - {do: sr GEc aachen essen; remove GEc essen, reserve: none, units: essen GE1 GE2 GEc; aachen GEc, refused: 10.1.4}
    - {add: essen GE4, do: move GEc aachen koblenz; remove GE4 essen, then: {removed: GE4}}

- case: By the summary no move ends in a full space, though it may pass through one
  options: summary_rules
  units: essen GE1; aachen GE2 GE3 GEc
  do: move GE1 essen aachen koblenz; move GE2 aachen essen; end
  but:
    - {swap: essen aachen koblenz -> essen aachen, refused: 10.1.1}
    - {swap: essen aachen koblenz -> essen aachen, options: none, then: {aachen: GE1 GE3 GEc}}
    - {do: move GE2 aachen koblenz aachen; end, then: {aachen: GE2 GE3 GEc}}
    - {do: play CP12 ops; activate move essen aachen, ask: essen, then: {moves.GE1: lacks aachen}}

- case: Free orders with no attempt to entrench end their own side's retry
  options: trench_retry
  played: CP6
  memo: {failed_entrench: [GE1, FR3]}
  units: aachen GE1; paris FR3
  free: true
  do: move GE1 aachen essen
  then: {memo.failed_entrench: FR3}
  but:
    - {do: entrench GE1 aachen 6, then: {memo.failed_entrench: GE1 FR3}}
    - {do: sr FR3 paris melun, then: {memo.failed_entrench: GE1}}
