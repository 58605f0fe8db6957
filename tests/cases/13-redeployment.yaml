- case: SR runs over friendly ground and through sieges, from supply to supply
  pitfall: 100
  units: essen GEc; liege GE1
  cp: brussels
  check: sr GEc essen brussels
  then: {cost: 1}
  but:
    - {check: sr GEc essen liege}
    - {units: essen GEc, refused: 13.1.5}
    - {units: brussels GEc, check: sr GEc brussels essen, refused: 14.3.2}
    - {check: sr GE1 liege essen, refused: 13.1.5}
    - {check: sr GE1 liege essen, add: liege GE2, then: {cost: 4}}

- case: SR points and the one move for each unit
  units: essen GE1; berlin GEc
  do: play CP33 sr; sr GE1 essen kassel; sr GEc berlin posen
  but:
    - {swap: CP33 -> CP12, refused: 13.1.2}
    - {swap: GE1 essen kassel -> GEc berlin posen; sr GEc posen berlin, refused: 13.1.3}

- case: Russians redeploy inside Russia only
  pitfall: 101
  units: lutsk RUc
  check: sr RUc lutsk kiev
  but:
    - {swap: kiev -> reserve}
    - {swap: kiev -> lemberg, ap: lemberg, refused: 13.1.6}
    - {swap: lutsk -> lemberg, refused: 13.1.6}
    - {swap: lutsk -> lemberg & kiev -> reserve, refused: 13.1.6}
    - {swap: kiev -> czestochowa & RUc -> ROc, played: AP16, ap: przemysl tarnow cracow, cp: lodz ivangorod}
    - {swap: kiev -> czestochowa, ap: przemysl tarnow cracow, cp: lodz ivangorod, refused: 13.1.5}
    - {units: riga RUc, cp: dvinsk kovno szawli, ap: memel insterberg, check: sr RUc riga libau, refused: 13.1.5}

- case: Corps sail from port to port
  pitfall: 102
  units: london BRc
  check: sr BRc london basra
  but:
    - {swap: basra -> cairo, refused: 13.1.5}
    - {swap: BRc -> NE, refused: 13.1.7}
    - {swap: basra -> constantinople, ap: constantinople gallipoli}
    - {swap: basra -> constantinople, ap: constantinople, refused: 13.1.5}
    - {units: kiel GEc, cp: riga, check: sr GEc kiel riga}

- case: A corps leaves the reserve for its own units, capital or source
  pitfall: 103
  summary: capitals
  played: AP16
  units: nancy GE1; tarnow AH1
  reserve: GEc BEc ROc
  check: sr GEc reserve nancy
  but:
    - {swap: reserve nancy -> reserve berlin}
    - {swap: reserve nancy -> reserve breslau}
    - {swap: reserve nancy -> reserve tarnow, refused: 13.1.8}
    - {swap: reserve nancy -> reserve kassel, refused: 13.1.8}
    - {swap: nancy -> dijon, refused: 13.1.8}
    - {check: sr BEc reserve brussels}
    - {check: sr BEc reserve antwerp, refused: 13.1.8}
    - {check: sr ROc reserve bucharest}

- case: Americans and Serbs have ports of their own, and nobody joins a lone irregular
  pitfall: 104
  played: AP54 AP55 AP30
  reserve: USc SBc BRc TUc
  units: cairo BRc ANAc; aleppo SNc TUc
  check: sr USc reserve nantes
  but:
    - {swap: nantes -> ostend, refused: 13.1.8}
    - {check: sr SBc reserve salonika}
    - {check: sr BRc reserve cairo}
    - {check: sr BRc reserve cairo, units: cairo ANAc, refused: 13.1.8}
    - {check: sr TUc reserve aleppo}
    - {check: sr TUc reserve aleppo, units: aleppo SNc, refused: 13.1.8}

- case: A lost or besieged capital closes the reserve
  pitfall: 105
  reserve: FRc AHc BEc SBc
  units: dijon FRc; cracow AHc; ostend BE1; nis SB1
  check: sr FRc reserve dijon
  but:
    - {cp: paris, refused: 13.1.11}
    - {add: paris GE1, refused: 13.1.11}
    - {cp: paris, check: sr FRc dijon reserve, refused: 13.1.11}
    - {check: sr AHc reserve cracow}
    - {check: sr AHc reserve cracow, ap: vienna, refused: 13.1.11}
    - {check: sr AHc cracow reserve, ap: budapest, refused: 13.1.11}
    - {check: sr BEc reserve ostend, cp: brussels}
    - {check: sr SBc reserve nis, cp: belgrade, played: AP30}

- case: The Montenegrins redeploy only between Cetinje and the reserve
  pitfall: 105
  units: cetinje MNc
  check: sr MNc cetinje reserve
  but:
    - {swap: reserve -> tirana, refused: 13.1.11}
    - {units: none, reserve: MNc, check: sr MNc reserve cetinje}
    - {units: nis SB1, reserve: MNc, check: sr MNc reserve nis, refused: 13.1.11}

- case: Units on an ally's source cannot use the reserve
  pitfall: 106
  played: CP34
  units: sofia GEc AHc BUc; adrianople TUc
  cp: nis belgrade
  check: sr GEc sofia reserve
  but:
    - {cp: none, refused: 13.1.12}
    - {cp: none, check: sr AHc sofia reserve, refused: 13.1.12}
    - {cp: none, reserve: GEc, check: sr GEc reserve sofia, refused: 13.1.12}
    - {cp: none, check: sr BUc sofia reserve}
    - {check: sr TUc adrianople reserve}
    - {units: vienna TUc, cp: none, check: sr TUc vienna reserve, refused: 13.1.12}
    - {units: vienna BUc, cp: none, check: sr BUc vienna reserve, refused: 13.1.12}
    - {units: nis ROc, cp: none, played: AP16, check: sr ROc nis reserve, refused: 13.1.12}
    - {units: jassy ROc, cp: none, played: AP16, check: sr ROc jassy reserve}

- case: One British or Australian corps a turn travels to or from the Near East
  pitfall: 107
  units: london BRc; cairo (BRc)
  reserve: AUSc
  do: sr BRc london basra
  then: {memo.near_east_used: br_sr}
  but:
    - {do: sr AUSc reserve cairo}
    - {swap: basra -> basra; sr AUSc reserve cairo, refused: 13.2.1}
    - {swap: basra -> basra; sr (BRc) cairo reserve, refused: 13.2.1}
    - {add: alexandria BRc, swap: basra -> basra; sr BRc alexandria basra}
    - {swap: BRc london -> CNDc london, add: london CNDc, refused: 13.2.1}
    - {swap: BRc london -> PTc london, add: london PTc, refused: 13.2.1}
    - {swap: BRc london -> BEFc london, add: london BEFc, refused: 11.1.17}
    - {swap: BRc london -> FRc calais, add: calais FRc, refused: 13.2.1}
    - {add: port-said ANAc, do: sr ANAc port-said london, refused: 13.2.1}
    - {add: port-said ANAc, do: sr ANAc port-said reserve, refused: 13.2.1}

- case: One Russian and one non-Turkish CP corps a turn redeploy into or out of the Near East
  pitfall: 108
  played: CP34
  units: kiev RUc RUc CAU; kars RUc; sofia BUc BUc; adrianople TUc; ankara GEc
  do: sr RUc kiev batum; sr RUc kars erivan; end; sr BUc sofia bursa; sr TUc adrianople sivas; sr GEc ankara aleppo
  then: {memo.near_east_used: ru_sr cp_sr}
  but:
    - {swap: kars erivan -> kiev erivan, refused: 13.2.2}
    - {swap: kars erivan -> kars reserve, refused: 13.2.2}
    - {do: sr CAU kiev batum, refused: 13.2.2}
    - {swap: TUc adrianople -> BUc sofia, refused: 13.2.3}
    - {swap: ankara aleppo -> ankara sofia, refused: 13.2.3}

- case: Salonika ships up to three British or French corps under the SR rules
  pitfall: 109 57
  card: AP30
  units: marseilles FRc; london BRc BEFc AUSc; paris FRc; basra BRc
  reserve: FRc
  do: event AP30; sr FRc marseilles salonika; sr BRc london salonika; sr FRc reserve salonika; end
  then: {salonika: FRc FRc BRc, athens: GRc, larisa: GRc, florina: GRc, entered: TU, war: 11 12, actions.ap: sr, AP30: removed}
  but:
    - {swap: sr BRc -> sr BEFc, refused: AP30}
    - {swap: sr BRc -> sr AUSc, refused: AP30}
    - {swap: FRc marseilles -> FRc paris, refused: AP30}
    - {swap: marseilles salonika -> marseilles nantes, refused: AP30}
    - {swap: paris FRc -> paris GE1, refused: 13.1.11}
    - {swap: BRc london -> BRc basra, then: {memo.near_east_used: br_sr}}
    - {swap: BRc london -> BRc basra, memo: {near_east_used: [br_sr]}, refused: 13.2.1}
    - {swap: BRc london -> BRc constantinople, ap: constantinople gallipoli, units: marseilles FRc; constantinople BRc}
    - {swap: BRc london -> BRc constantinople, ap: constantinople, units: marseilles FRc; constantinople BRc, refused: AP30}
    - {played: AP44, then: {salonika: FRc FRc BRc, athens: none}}
    - {units: none, reserve: none, do: event AP30, refused: AP30}

- case: A Serb corps cut off at home may still go to the reserve
  pitfall: S20
  units: skopje SBc
  cp: nis belgrade
  check: sr SBc skopje reserve
  but:
    - {swap: skopje -> tirana, refused: 14.3.2}

- case: A Russian SR by way of Caucasus is not solely within the Near East
  units: batum CAU RUc
  memo: {near_east_used: [ru_sr]}
  do: sr CAU batum tbilisi
  but:
    - {add: kars TUc, cp: kars, refused: 13.2.2}
    - {swap: sr CAU -> sr RUc, then: {tbilisi: RUc}}
    - {swap: sr CAU -> sr RUc, add: kars TUc, cp: kars, refused: 13.2.2}
    - {swap: sr CAU -> sr RUc, add: kars TUc, cp: kars, memo: {}, then: {memo.near_east_used: ru_sr}}

- case: The SN corps is Turkish for the Reserve Box
  played: CP24 CP34
  units: sofia SNc
  check: sr SNc sofia reserve
  but:
    - {ap: gallipoli adrianople, refused: 13.1.12}
    - {swap: sofia -> libya, ap: gallipoli adrianople}
    - {units: budapest TUc, cp: belgrade nis, reserve: SNc, check: sr SNc reserve budapest}
    - {units: budapest TUc, cp: belgrade nis, reserve: SNc, check: sr SNc reserve budapest, ap: gallipoli adrianople, refused: 13.1.12}

- case: By the rulebook an SR may end in a full space, and by the summary it may not
  units: essen GE1 GE2 GEc; berlin GEc
  do: sr GEc berlin essen; sr GEc essen bremen; end
  but:
    - {options: summary_rules, refused: 10.1.1}
