- case: VP runs past 20 during a turn and nobody wins yet
  pitfall: 3
  vp: 20
  units: sedan GE1
  do: move GE1 sedan cambrai amiens rouen; end
  then: {vp: 22, phase: action}
  but:
    - {vp: 0, units: czestochowa RU1, do: move RU1 czestochowa oppeln olmutz; end, then: {vp: 0, phase: action}}
    - {vp: 0, units: tarnopol RU1, do: move RU1 tarnopol lemberg; end, then: {vp: -1, phase: action}}

- case: Automatic victory is judged after the mandates and the Blockade
  pitfall: 3
  topic: automatic-victory
  war: 4 4
  vp: 20
  phase: last-action
  do: pass
  then: {phase: over, result: cp}
  but:
    - {vp: 19, then: {phase: replacement}}
    - {mandates: {cp: AH}, then: {vp: 19, phase: replacement}}
    - {vp: 19, mandates: {ap: RU}, then: {vp: 20, result: cp}}
    - {turn: 8, played: AP2, then: {vp: 19, phase: replacement}}
    - {turn: 8, played: AP2, vp: 1, then: {vp: 0, result: ap}}
    - {vp: 0, mandates: {ap: RU}, then: {vp: 1, phase: replacement}}
    - {scenario: limited_war, vp: 0, then: {result: ap}}
    - {scenario: introductory, turn: 1, war: 0 0, then: {result: cp}}
    - {do: pass; pass, refused: 5.1.1}

- case: Historical - German armies keep out of Italy until the Allies reach Total War
  pitfall: 4
  scenario: historical
  war: 11 4
  played: AP17
  units: trent AH1 GEc; innsbruck GE8
  check: move AH1 trent asiago
  but:
    - {check: move GEc trent asiago}
    - {check: sr GEc trent asiago, cp: asiago}
    - {check: move GE8 innsbruck trent asiago, refused: 5.7.4.6}
    - {check: sr GE8 innsbruck asiago, cp: asiago, refused: 5.7.4.6}
    - {check: move GE8 innsbruck trent asiago, war: 11 11}
    - {check: move GE8 innsbruck trent asiago, scenario: campaign}

- case: Historical - the bar on armies in Italy binds the French and binds attacks
  pitfall: 4
  scenario: historical
  war: 4 4
  played: AP17
  units: nice FR1 FRc; turin AHc
  cp: milan verona
  check: attack turin from nice FRc
  but:
    - {swap: from nice FRc -> from nice FR1, refused: 5.7.4.6}
    - {swap: from nice FRc -> from nice FR1, war: 4 11}

- case: Historical - an army barred from Italy does not advance into it
  pitfall: 4
  scenario: historical
  war: 4 4
  played: AP17
  units: marseilles GE1 GEc; nice FRc FRc FRc
  cp: sedan chateau-thierry melun nevers lyon avignon
  do: attack nice from marseilles GE1 GEc | dice 1 1 | defender FRc FRc FRc | attacker GEc | retreat (FRc) (FRc) (FRc) turin milan | advance GE1 nice
  then: {nice: GE1}
  but:
    - {swap: GE1 nice -> GE1 nice turin, refused: 5.7.4.6}

- case: Historical - a German army crosses Trent, Villach or Trieste without stopping
  pitfall: 5
  scenario: historical
  war: 4 4
  units: spittal GE8
  check: move GE8 spittal villach trieste zagreb
  but:
    - {swap: zagreb ->, refused: 5.7.4.6}
    - {swap: trieste zagreb ->, refused: 5.7.4.6}
    - {check: move GE8 spittal innsbruck trent, refused: 5.7.4.6}
    - {check: sr GE8 spittal trieste, refused: 5.7.4.6}
    - {check: sr GE8 spittal zagreb, ap: munich innsbruck}
    - {swap: zagreb ->, war: 4 11}

- case: Historical - a barred army cannot retreat into Italy
  pitfall: S11
  scenario: historical
  war: 4 11
  played: AP17
  units: marseilles GEc; nice FR1
  cp: sedan chateau-thierry melun nevers lyon avignon
  do: attack nice from marseilles GEc | dice 2 1 | cards AP6 | retreat FR1 turin
  then: {turin: FR1}
  but:
    - {war: 4 4, refused: 5.7.4.6}

- case: Historical - Landships goes on as Operations
  pitfall: 6
  card: AP28
  scenario: historical
  units: paris FR1; kiev RU1; dijon FR2; melun FR3; nevers FR4
  do: event AP28; activate move paris kiev dijon melun; end
  then: {AP28: removed, events.AP28: 9, war: 11 11, actions.ap: event}
  but:
    - {swap: melun; -> melun nevers;, refused: 9.2.1}
    - {scenario: campaign, refused: 9.2.1}

- case: Historical - five more events go on as Operations
  pitfall: 6
  scenario: historical
  war: 15 15
  cp: lodz warsaw vilna
  units: paris FR1; essen GE1
  do: event AP54; activate move paris
  but:
    - {scenario: campaign, refused: 9.2.1}
    - {swap: AP54 -> AP55, played: AP54}
    - {swap: AP54 -> AP55, played: AP54, scenario: campaign, refused: 9.2.1}
    - {do: event CP28; activate move essen}
    - {do: event CP28; activate move essen, scenario: campaign, refused: 9.2.1}
    - {do: event CP52; activate move essen, played: CP28}
    - {do: event CP52; activate move essen, played: CP28, scenario: campaign, refused: 9.2.1}
    - {do: event CP53; activate move essen, played: CP28 CP52, memo: {tsar_fell_vp: 2}}
    - {do: event CP53; activate move essen, played: CP28 CP52, memo: {tsar_fell_vp: 2}, scenario: campaign, refused: 9.2.1}

- case: Historical - unplayed events adjust the last total, and the Allies win draws
  pitfall: 7
  topic: historical last-turn
  scenario: historical
  turn: 20
  vp: 12
  played: AP17 CP28 CP52
  phase: last-action
  do: pass
  then: {vp: 14, result: cp}
  but:
    - {played: AP17 CP28 CP52 AP54 AP55 AP43, then: {vp: 13, result: cp}}
    - {played: AP17 CP28 CP52 AP54 AP55 AP43 AP47, then: {vp: 12, result: ap}}
    - {played: AP17 AP54 AP55 AP43 AP47, then: {vp: 10, result: ap}}
    - {turn: 18, war: 20 20, then: {vp: 14, result: cp}}
    - {turn: 18, vp: 19, then: {vp: 19, phase: replacement}}
    - {turn: 18, vp: 0, then: {vp: 0, result: ap}}
    - {vp: 0, then: {vp: 0, result: ap}}
    - {scenario: campaign, then: {vp: 12, result: draw}}
    - {scenario: great_war, options: none, then: {vp: 14, result: cp}}

- case: Historical - the game opens with Guns of August
  setup: printed
  scenario: historical
  do: mandates 5 3; event CP1
  then: {mandates.ap: FR}
  but:
    - {swap: event CP1 -> play CP1 ops, refused: 5.7.4.3}
    - {swap: event CP1 -> pass, refused: 5.7.4.3}
    - {swap: event CP1 -> play CP1 ops, scenario: campaign, then: {mandates.ap: BR}}

- case: Historical - Sedan and two more spaces earn a German RP at Total War
  scenario: historical
  played: AP17
  cp: sedan cambrai liege
  phase: last-action
  do: pass
  then: {rp.GE: 1}
  but:
    - {cp: sedan cambrai, then: {rp.GE: none}}
    - {cp: liege brussels cambrai, then: {rp.GE: none}}
    - {commitment: limited total, then: {rp.GE: none, commitment.cp: total}}
    - {scenario: campaign, then: {rp.GE: none}}

- case: The classic map scores Minsk, Venice, Kharput, Ahwaz and Jerusalem
  topic: classic-map
  played: AP17
  units: slutsk GEc
  cp: lodz plock lomza bialystok grodno baranovichi
  do: move GEc slutsk minsk
  then: {vp: 11}
  but:
    - {scenario: historical, then: {vp: 10}}
    - {units: trieste AHc, do: move AHc trieste udine venice, then: {vp: 11}}
    - {units: trieste AHc, do: move AHc trieste udine venice, scenario: historical, then: {vp: 10}}
    - {units: qurna TUc, do: move TUc qurna ahwaz, then: {vp: 11}}
    - {units: qurna TUc, do: move TUc qurna ahwaz, scenario: historical, then: {vp: 10}}
    - {units: batum RUc, ap: trebizond, do: move RUc batum rize trebizond erzingan, then: {vp: 10}}
    - {units: rize RUc, ap: trebizond, do: move RUc rize trebizond erzingan kharput, then: {vp: 9}}
    - {units: sinai BRc, ap: beersheba, do: move BRc sinai beersheba jerusalem, then: {vp: 9}}
    - {units: sinai BRc, ap: beersheba, do: move BRc sinai beersheba jerusalem, scenario: historical, then: {vp: 10}}

- case: The historical map scores Sedan, Amiens, Koblenz, Aachen and Kovno
  topic: classic-map
  scenario: historical
  units: koblenz GE1
  do: move GE1 koblenz sedan cambrai amiens
  then: {vp: 13}
  but:
    - {scenario: campaign, then: {vp: 11}}
    - {units: sedan FR1, do: move FR1 sedan koblenz aachen, then: {vp: 8}}
    - {units: sedan FR1, do: move FR1 sedan koblenz aachen, scenario: campaign, then: {vp: 10}}
    - {units: insterberg GE8, destroyed: kovno, do: move GE8 insterberg kovno, then: {vp: 11}}
    - {units: insterberg GE8, destroyed: kovno, do: move GE8 insterberg kovno, scenario: campaign, then: {vp: 10}}

- case: Minsk is a Russian VP space on the classic map, Kovno on the historical one
  topic: classic-map
  cp: lodz warsaw minsk
  do: event CP28
  but:
    - {scenario: historical, refused: 16.4.3}
    - {swap: minsk -> kovno, refused: 16.4.3}
    - {swap: minsk -> kovno, scenario: historical}

- case: The Introductory scenario is decided after turn 3
  pitfall: S24
  topic: introductory last-turn
  scenario: introductory
  turn: 3
  war: 0 0
  vp: 14
  phase: last-action
  do: pass
  then: {phase: over, result: cp, turn: 3}
  but:
    - {vp: 13, then: {result: draw}}
    - {vp: 11, then: {result: draw}}
    - {vp: 10, then: {result: ap}}
    - {turn: 2, then: {phase: replacement}}
    - {turn: 2, war: 4 4, commitment: mobilization mobilization, then: {commitment.cp: mobilization, commitment.ap: mobilization, entered: none}}

- case: A starred event is worth a VP in the Introductory scenario
  topic: introductory
  scenario: introductory
  turn: 2
  war: 0 0
  do: event CP8; end
  then: {vp: 11}
  but:
    - {swap: CP8 -> CP9, then: {vp: 12}}
    - {swap: CP8 -> AP2, then: {vp: 9}}
    - {do: play CP8 ops; end, then: {vp: 10}}
    - {scenario: limited_war, then: {vp: 10}}
    - {units: czestochowa RUc; oppeln GEc, do: attack oppeln from czestochowa RUc | cards AP4 | dice 1 1; end, then: {vp: 9}}

- case: The Limited War scenario is decided after turn 10, or once a side reaches Total War
  pitfall: S24
  summary: limited-war
  topic: limited_war last-turn
  scenario: limited_war
  turn: 10
  war: 10 10
  commitment: limited limited
  vp: 17
  phase: last-action
  do: pass
  then: {phase: over, result: cp}
  but:
    - {vp: 16, then: {result: draw}}
    - {vp: 13, then: {result: draw}}
    - {vp: 12, then: {result: ap}}
    - {turn: 9, then: {phase: replacement}}
    - {turn: 6, war: 11 10, then: {phase: over, result: cp}}
    - {turn: 6, war: 10 11, vp: 12, then: {phase: over, result: ap}}

- case: The Campaign is decided after turn 20, on easier terms after Brest-Litovsk
  pitfall: S24
  topic: campaign last-turn
  turn: 20
  played: AP17
  vp: 13
  phase: last-action
  do: pass
  then: {phase: over, result: cp, turn: 20}
  but:
    - {vp: 12, then: {result: draw}}
    - {vp: 10, then: {result: draw}}
    - {vp: 9, then: {result: ap}}
    - {played: AP17 CP28 CP52 CP53 CP45, vp: 11, then: {result: cp}}
    - {played: AP17 CP28 CP52 CP53 CP45, vp: 10, then: {result: draw}}
    - {played: AP17 CP28 CP52 CP53 CP45, vp: 9, then: {result: ap}}
    - {turn: 19, then: {phase: replacement}}
    - {topic: armistice, turn: 15, war: 20 20, then: {phase: over, result: cp}}
    - {turn: 15, war: 20 19, then: {phase: replacement}}

# A positive bid is VP ceded to the Central Powers.
- case: In a tournament the Allies win a draw, and the bid counts only in the last total
  topic: tournament bid
  options: tournament
  turn: 20
  played: AP17
  vp: 12
  phase: last-action
  do: pass
  then: {result: ap}
  but:
    - {memo: {bid: 1}, then: {result: cp}}
    - {vp: 13, memo: {bid: -1}, then: {result: ap}}
    - {turn: 15, vp: 19, memo: {bid: 1}, then: {phase: replacement}}
    - {turn: 15, vp: 1, memo: {bid: -1}, then: {phase: replacement}}
    - {turn: 15, vp: 0, memo: {bid: 15}, then: {result: ap}}
    - {turn: 15, war: 20 20, memo: {bid: 1}, then: {result: cp}}
