<?xml version="1.0" encoding="UTF-8"?>
<additional>
    <poly id="house1" type="building" color="255,230,230" fill="1" shape="18,18 42,18 42,40 18,40"><param key="building:levels" value="5"/></poly>
    <poly id="house2" type="building" color="255,230,230" fill="1" shape="48,18 78,18 78,40 48,40"><param key="building:levels" value="4"/></poly>
    <poly id="house3" type="building" color="255,230,230" fill="1" shape="84,18 120,18 120,32 84,32"><param key="building:levels" value="4"/></poly>
    <poly id="house4" type="building" color="255,230,230" fill="1" shape="130,18 166,18 166,32 130,32"><param key="building:levels" value="3"/></poly>
    <poi id="tree5" type="natural.tree" color="92,140,70" x="30" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree6" type="natural.tree" color="92,140,70" x="65" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree7" type="natural.tree" color="92,140,70" x="100" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree8" type="natural.tree" color="92,140,70" x="135" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree9" type="natural.tree" color="92,140,70" x="170" y="12.5"><param key="height" value="7"/></poi>
    <poly id="house10" type="building" color="255,230,230" fill="1" shape="18,-18 54,-18 54,-40 18,-40"><param key="building:levels" value="4"/></poly>
    <poly id="house11" type="building" color="255,230,230" fill="1" shape="64,-18 100,-18 100,-32 64,-32"><param key="building:levels" value="3"/></poly>
    <poly id="house12" type="building" color="255,230,230" fill="1" shape="106,-18 142,-18 142,-36 106,-36"><param key="building:levels" value="2"/></poly>
    <poly id="house13" type="building" color="255,230,230" fill="1" shape="148,-18 172,-18 172,-40 148,-40"><param key="building:levels" value="2"/></poly>
    <poi id="tree14" type="natural.tree" color="92,140,70" x="30" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree15" type="natural.tree" color="92,140,70" x="65" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree16" type="natural.tree" color="92,140,70" x="100" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree17" type="natural.tree" color="92,140,70" x="135" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree18" type="natural.tree" color="92,140,70" x="170" y="-12.5"><param key="height" value="7"/></poi>
    <poly id="house19" type="building" color="255,230,230" fill="1" shape="218,18 242,18 242,36 218,36"><param key="building:levels" value="4"/></poly>
    <poly id="house20" type="building" color="255,230,230" fill="1" shape="252,18 288,18 288,36 252,36"><param key="building:levels" value="4"/></poly>
    <poly id="house21" type="building" color="255,230,230" fill="1" shape="298,18 322,18 322,36 298,36"><param key="building:levels" value="2"/></poly>
    <poly id="house22" type="building" color="255,230,230" fill="1" shape="328,18 352,18 352,36 328,36"><param key="building:levels" value="3"/></poly>
    <poi id="tree23" type="natural.tree" color="92,140,70" x="230" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree24" type="natural.tree" color="92,140,70" x="265" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree25" type="natural.tree" color="92,140,70" x="300" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree26" type="natural.tree" color="92,140,70" x="335" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree27" type="natural.tree" color="92,140,70" x="370" y="12.5"><param key="height" value="7"/></poi>
    <poly id="house28" type="building" color="255,230,230" fill="1" shape="218,-18 254,-18 254,-36 218,-36"><param key="building:levels" value="3"/></poly>
    <poly id="house29" type="building" color="255,230,230" fill="1" shape="264,-18 300,-18 300,-36 264,-36"><param key="building:levels" value="5"/></poly>
    <poly id="house30" type="building" color="255,230,230" fill="1" shape="310,-18 346,-18 346,-40 310,-40"><param key="building:levels" value="4"/></poly>
    <poly id="house31" type="building" color="255,230,230" fill="1" shape="352,-18 382,-18 382,-40 352,-40"><param key="building:levels" value="2"/></poly>
    <poi id="tree32" type="natural.tree" color="92,140,70" x="230" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree33" type="natural.tree" color="92,140,70" x="265" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree34" type="natural.tree" color="92,140,70" x="300" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree35" type="natural.tree" color="92,140,70" x="335" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree36" type="natural.tree" color="92,140,70" x="370" y="-12.5"><param key="height" value="7"/></poi>
    <poly id="house37" type="building" color="255,230,230" fill="1" shape="418,18 454,18 454,40 418,40"><param key="building:levels" value="3"/></poly>
    <poly id="house38" type="building" color="255,230,230" fill="1" shape="464,18 500,18 500,40 464,40"><param key="building:levels" value="5"/></poly>
    <poly id="house39" type="building" color="255,230,230" fill="1" shape="506,18 542,18 542,40 506,40"><param key="building:levels" value="3"/></poly>
    <poly id="house40" type="building" color="255,230,230" fill="1" shape="552,18 582,18 582,32 552,32"><param key="building:levels" value="2"/></poly>
    <poi id="tree41" type="natural.tree" color="92,140,70" x="430" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree42" type="natural.tree" color="92,140,70" x="465" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree43" type="natural.tree" color="92,140,70" x="500" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree44" type="natural.tree" color="92,140,70" x="535" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree45" type="natural.tree" color="92,140,70" x="570" y="12.5"><param key="height" value="7"/></poi>
    <poly id="house46" type="building" color="255,230,230" fill="1" shape="418,-18 454,-18 454,-36 418,-36"><param key="building:levels" value="2"/></poly>
    <poly id="house47" type="building" color="255,230,230" fill="1" shape="464,-18 488,-18 488,-36 464,-36"><param key="building:levels" value="3"/></poly>
    <poly id="house48" type="building" color="255,230,230" fill="1" shape="494,-18 524,-18 524,-36 494,-36"><param key="building:levels" value="4"/></poly>
    <poly id="house49" type="building" color="255,230,230" fill="1" shape="530,-18 554,-18 554,-40 530,-40"><param key="building:levels" value="5"/></poly>
    <poi id="tree50" type="natural.tree" color="92,140,70" x="430" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree51" type="natural.tree" color="92,140,70" x="465" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree52" type="natural.tree" color="92,140,70" x="500" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree53" type="natural.tree" color="92,140,70" x="535" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree54" type="natural.tree" color="92,140,70" x="570" y="-12.5"><param key="height" value="7"/></poi>
    <poly id="house55" type="building" color="255,230,230" fill="1" shape="618,18 648,18 648,40 618,40"><param key="building:levels" value="5"/></poly>
    <poly id="house56" type="building" color="255,230,230" fill="1" shape="658,18 694,18 694,36 658,36"><param key="building:levels" value="5"/></poly>
    <poly id="house57" type="building" color="255,230,230" fill="1" shape="700,18 724,18 724,36 700,36"><param key="building:levels" value="2"/></poly>
    <poly id="house58" type="building" color="255,230,230" fill="1" shape="730,18 754,18 754,40 730,40"><param key="building:levels" value="5"/></poly>
    <poi id="tree59" type="natural.tree" color="92,140,70" x="630" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree60" type="natural.tree" color="92,140,70" x="665" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree61" type="natural.tree" color="92,140,70" x="700" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree62" type="natural.tree" color="92,140,70" x="735" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree63" type="natural.tree" color="92,140,70" x="770" y="12.5"><param key="height" value="7"/></poi>
    <poly id="house64" type="building" color="255,230,230" fill="1" shape="618,-18 642,-18 642,-36 618,-36"><param key="building:levels" value="3"/></poly>
    <poly id="house65" type="building" color="255,230,230" fill="1" shape="652,-18 676,-18 676,-40 652,-40"><param key="building:levels" value="2"/></poly>
    <poly id="house66" type="building" color="255,230,230" fill="1" shape="686,-18 716,-18 716,-36 686,-36"><param key="building:levels" value="3"/></poly>
    <poly id="house67" type="building" color="255,230,230" fill="1" shape="726,-18 756,-18 756,-36 726,-36"><param key="building:levels" value="5"/></poly>
    <poi id="tree68" type="natural.tree" color="92,140,70" x="630" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree69" type="natural.tree" color="92,140,70" x="665" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree70" type="natural.tree" color="92,140,70" x="700" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree71" type="natural.tree" color="92,140,70" x="735" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree72" type="natural.tree" color="92,140,70" x="770" y="-12.5"><param key="height" value="7"/></poi>
    <poly id="house73" type="building" color="255,230,230" fill="1" shape="818,18 854,18 854,40 818,40"><param key="building:levels" value="5"/></poly>
    <poly id="house74" type="building" color="255,230,230" fill="1" shape="860,18 896,18 896,40 860,40"><param key="building:levels" value="3"/></poly>
    <poly id="house75" type="building" color="255,230,230" fill="1" shape="906,18 942,18 942,40 906,40"><param key="building:levels" value="3"/></poly>
    <poly id="house76" type="building" color="255,230,230" fill="1" shape="952,18 982,18 982,36 952,36"><param key="building:levels" value="5"/></poly>
    <poi id="tree77" type="natural.tree" color="92,140,70" x="830" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree78" type="natural.tree" color="92,140,70" x="865" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree79" type="natural.tree" color="92,140,70" x="900" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree80" type="natural.tree" color="92,140,70" x="935" y="12.5"><param key="height" value="7"/></poi>
    <poi id="tree81" type="natural.tree" color="92,140,70" x="970" y="12.5"><param key="height" value="7"/></poi>
    <poly id="house82" type="building" color="255,230,230" fill="1" shape="818,-18 854,-18 854,-36 818,-36"><param key="building:levels" value="2"/></poly>
    <poly id="house83" type="building" color="255,230,230" fill="1" shape="864,-18 900,-18 900,-36 864,-36"><param key="building:levels" value="2"/></poly>
    <poly id="house84" type="building" color="255,230,230" fill="1" shape="910,-18 946,-18 946,-40 910,-40"><param key="building:levels" value="3"/></poly>
    <poly id="house85" type="building" color="255,230,230" fill="1" shape="952,-18 982,-18 982,-40 952,-40"><param key="building:levels" value="3"/></poly>
    <poi id="tree86" type="natural.tree" color="92,140,70" x="830" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree87" type="natural.tree" color="92,140,70" x="865" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree88" type="natural.tree" color="92,140,70" x="900" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree89" type="natural.tree" color="92,140,70" x="935" y="-12.5"><param key="height" value="7"/></poi>
    <poi id="tree90" type="natural.tree" color="92,140,70" x="970" y="-12.5"><param key="height" value="7"/></poi>
</additional>
