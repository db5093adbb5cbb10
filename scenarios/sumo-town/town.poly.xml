<?xml version="1.0" encoding="UTF-8"?>
<additional>
    <poly id="river" type="natural.water" color="93,156,189" fill="1" layer="-1" shape="110.3,-1290 99.6,-1245 89.8,-1200 82.7,-1155 81.2,-1110 86.4,-1065 97,-1020 110.2,-975 123.5,-930 136.3,-885 149.7,-840 164.7,-795 180.3,-750 194,-705 202.7,-660 204.9,-615 201.7,-570 195.5,-525 188,-480 179,-435 167.2,-390 145.8,-330 145.6,-315 145.4,-300 145.3,-285 145.1,-270 144.9,-255 144.8,-240 144.6,-225 144.5,-210 144.3,-195 144.1,-180 143.7,-165 143.2,-150 142.5,-135 141.6,-120 140.5,-105 139.2,-90 137.7,-75 136.2,-60 134.6,-45 133.2,-30 131.9,-15 131,0 130.7,15 131.1,30 132.3,45 134.3,60 137.1,75 140.5,90 144.3,105 148.4,120 152.5,135 156.5,150 160.1,165 163.1,180 165.4,195 166.9,210 167.5,225 167.2,240 166.2,255 164.5,270 162.4,285 160.1,300 157.8,315 155.8,330 175.9,390 192.1,435 206.3,480 215.5,525 218.4,570 216,615 210.8,660 204.2,705 195.9,750 184.4,795 168.8,840 150.5,885 132.7,930 118.6,975 109.3,1020 104.2,1065 101.3,1110 100,1155 101.5,1200 107.9,1245 120,1290 158.9,1290 150.3,1245 143.7,1200 138.4,1155 135.6,1110 137.5,1065 145.7,1020 159.3,975 175.5,930 191.3,885 205.2,840 217.7,795 230.1,750 242.5,705 252.9,660 258.4,615 257.3,570 250.2,525 239.5,480 227.9,435 216.1,390 198.5,330 200,315 201.4,300 202.4,285 203,270 203.1,255 202.7,240 201.8,225 200.4,210 198.6,195 196.5,180 194,165 191.5,150 188.8,135 186.2,120 183.6,105 181.1,90 178.9,75 176.9,60 175.1,45 173.7,30 172.6,15 171.9,0 171.4,-15 171.2,-30 171.1,-45 171.3,-60 171.8,-75 172.6,-90 173.7,-105 175.1,-120 176.7,-135 178.5,-150 180.4,-165 182.3,-180 184,-195 185.5,-210 186.7,-225 187.4,-240 187.7,-255 187.5,-270 186.9,-285 185.9,-300 184.7,-315 183.3,-330 200.5,-390 213.5,-435 226.7,-480 237.8,-525 244,-570 243.5,-615 237.1,-660 227.3,-705 216.5,-750 205.2,-795 192.5,-840 177.3,-885 160.1,-930 143.6,-975 131.1,-1020 124.5,-1065 123.2,-1110 125.2,-1155 128.9,-1200 134.5,-1245 143.5,-1290"/>
    <poly id="park" type="leisure.park" color="123,168,90" fill="1" layer="-2" shape="-15.4,-56 -16.9,-43.9 -25.2,-34.1 -37.2,-27.1 -49.5,-22.7 -62,-20.6 -75.8,-21 -89.7,-24.7 -100.1,-32.3 -104.2,-43.3 -103.4,-56 -100.6,-68.1 -96.4,-77.9 -88.9,-84.9 -76.7,-89.3 -62,-91.4 -48.6,-91 -38,-87.3 -28.9,-79.7 -20.5,-68.7"/>
    <poly id="pond" type="natural.water" color="93,156,189" fill="1" layer="-1" shape="-48.9,-60 -51.3,-57.6 -53.5,-55.1 -55.3,-52.6 -57.5,-50.2 -61.1,-48.3 -66,-47.4 -70.9,-47.8 -74.5,-49.4 -76.8,-51.9 -78.5,-54.7 -80.6,-57.4 -82.9,-60 -84.1,-62.4 -82.9,-64.9 -79.3,-67.4 -74.5,-69.8 -69.9,-71.7 -66,-72.6 -62.1,-72.2 -57.5,-70.6 -52.7,-68.1 -49.1,-65.3 -47.8,-62.6"/>
    <poly id="island" type="landuse.grass" color="123,168,90" fill="1" layer="-1" shape="-104,0 -104.5,4.7 -106.1,9.1 -108.6,13.1 -111.9,16.4 -115.9,18.9 -120.3,20.5 -125,21 -129.7,20.5 -134.1,18.9 -138.1,16.4 -141.4,13.1 -143.9,9.1 -145.5,4.7 -146,0 -145.5,-4.7 -143.9,-9.1 -141.4,-13.1 -138.1,-16.4 -134.1,-18.9 -129.7,-20.5 -125,-21 -120.3,-20.5 -115.9,-18.9 -111.9,-16.4 -108.6,-13.1 -106.1,-9.1 -104.5,-4.7"/>
    <poly id="square" type="place.square" color="176,172,162" fill="1" layer="-1" shape="-46,7 -7,7 -7,40 -46,40"/>
    <poly id="northWood" type="landuse.forest" color="102,138,78" fill="1" layer="-1" shape="126.4,185 122.1,195.3 116.6,205.1 109.4,214 98.7,220.8 85,223.7 71.6,221.9 61.2,215.6 53.7,206.2 47.3,195.6 42.4,185 42.2,174.7 48.6,164.9 60,156 72.8,149.2 85,146.3 97.5,148.1 110.6,154.4 121.7,163.8 127.2,174.4"/>
    <poly id="westWood" type="landuse.forest" color="102,138,78" fill="1" layer="-1" shape="-162.7,-85 -167.4,-72.1 -174.9,-59.5 -183.2,-48.2 -192.8,-39.8 -205,-36.5 -218.3,-39.1 -229.4,-47.2 -236.2,-58.8 -240,-71.9 -242.7,-85 -243.5,-97.9 -239.7,-110.5 -230.2,-121.8 -217.5,-130.2 -205,-133.5 -193.6,-130.9 -182.4,-122.8 -171.5,-111.2 -164,-98.1"/>
    <poly id="eastWood" type="landuse.forest" color="102,138,78" fill="1" layer="-1" shape="391,55 387,72.8 381.9,89.8 375.6,102.9 366.6,109.7 355,109.9 343.4,104.8 334.4,96.1 328.1,84.9 323,71.2 319,55 318.5,37.2 323.7,20.2 333.3,7.1 344.4,0.3 355,0.1 365.6,5.2 376.7,13.9 386.3,25.1 391.5,38.8"/>
    <poly id="wheat" type="landuse.farmland" color="185,180,119" fill="1" layer="-1" shape="320,-30 430,-20 445,-130 335,-140"/>
    <poly id="barley" type="landuse.farmland" color="185,180,119" fill="1" layer="-1" shape="-250,70 -165,75 -140,170 -240,180"/>
    <poly id="house1" type="building" color="255,230,230" fill="1" layer="0" shape="-44,41.5 -10,41.5 -10,58.5 -44,58.5"><param key="building:levels" value="5"/></poly>
    <poly id="house2" type="building" color="255,230,230" fill="1" layer="0" shape="-49,13 -49,43 -63,43 -63,13"><param key="building:levels" value="4"/></poly>
    <poly id="house3" type="building" color="255,230,230" fill="1" layer="0" shape="15,16.5 30,16.5 30,25.5 15,25.5"><param key="building:levels" value="2"/></poly>
    <poly id="house4" type="building" color="255,230,230" fill="1" layer="0" shape="246,16.5 261,16.5 261,24.5 246,24.5"><param key="building:levels" value="1"/></poly>
    <poly id="house5" type="building" color="255,230,230" fill="1" layer="0" shape="15,-26 28,-26 28,-16.5 15,-16.5"><param key="building:levels" value="2"/></poly>
    <poly id="house6" type="building" color="255,230,230" fill="1" layer="0" shape="247,-26 258,-26 258,-16.5 247,-16.5"><param key="building:levels" value="2"/></poly>
    <poly id="house7" type="building" color="255,230,230" fill="1" layer="0" shape="-15,-13.2 -31,-13.2 -31,-25.2 -15,-25.2"><param key="building:levels" value="3"/></poly>
    <poly id="house8" type="building" color="255,230,230" fill="1" layer="0" shape="-66,26.2 -80,26.2 -80,13.2 -66,13.2"><param key="building:levels" value="3"/></poly>
    <poly id="house9" type="building" color="255,230,230" fill="1" layer="0" shape="-13.2,60 -13.2,76 -25.2,76 -25.2,60"><param key="building:levels" value="3"/></poly>
    <poly id="house10" type="building" color="255,230,230" fill="1" layer="0" shape="-13.2,77.6 -13.2,96.6 -24.2,96.6 -24.2,77.6"><param key="building:levels" value="4"/></poly>
    <poly id="house11" type="building" color="255,230,230" fill="1" layer="0" shape="25.2,27 25.2,49 13.2,49 13.2,27"><param key="building:levels" value="4"/></poly>
    <poly id="house12" type="building" color="255,230,230" fill="1" layer="0" shape="25.2,50.6 25.2,64.6 13.2,64.6 13.2,50.6"><param key="building:levels" value="3"/></poly>
    <poly id="house13" type="building" color="255,230,230" fill="1" layer="0" shape="24.2,66.2 24.2,88.2 13.2,88.2 13.2,66.2"><param key="building:levels" value="4"/></poly>
    <poly id="house14" type="building" color="255,230,230" fill="1" layer="0" shape="24.2,89.8 24.2,105.8 13.2,105.8 13.2,89.8"><param key="building:levels" value="4"/></poly>
    <poly id="house15" type="building" color="255,230,230" fill="1" layer="0" shape="13.2,-27 13.2,-49 25.2,-49 25.2,-27"><param key="building:levels" value="3"/></poly>
    <poly id="house16" type="building" color="255,230,230" fill="1" layer="0" shape="13.2,-50.6 13.2,-66.6 26.2,-66.6 26.2,-50.6"><param key="building:levels" value="3"/></poly>
    <poly id="house17" type="building" color="255,230,230" fill="1" layer="0" shape="13.2,-68.2 13.2,-84.2 24.2,-84.2 24.2,-68.2"><param key="building:levels" value="5"/></poly>
    <poly id="house18" type="building" color="255,230,230" fill="1" layer="0" shape="-24.2,-81 -24.2,-97 -13.2,-97 -13.2,-81"><param key="building:levels" value="5"/></poly>
    <poly id="house19" type="building" color="255,230,230" fill="1" layer="0" shape="-26.8,103.5 -39.8,103.3 -39.7,93.8 -26.7,94"><param key="building:levels" value="2"/></poly>
    <poly id="house20" type="building" color="255,230,230" fill="1" layer="0" shape="-45,103.1 -59.9,101.8 -59.2,93.8 -44.2,95.2"><param key="building:levels" value="2"/></poly>
    <poly id="house21" type="building" color="255,230,230" fill="1" layer="0" shape="-70.2,100.1 -80,97.9 -77.9,88.6 -68.1,90.8"><param key="building:levels" value="3"/></poly>
    <poly id="house22" type="building" color="255,230,230" fill="1" layer="0" shape="-87.7,95.5 -96.9,89.5 -92,82 -82.8,88"><param key="building:levels" value="3"/></poly>
    <poly id="house23" type="building" color="255,230,230" fill="1" layer="0" shape="-102.7,86.3 -109.6,73 -101.6,68.8 -94.7,82.1"><param key="building:levels" value="2"/></poly>
    <poly id="house24" type="building" color="255,230,230" fill="1" layer="0" shape="-111.1,68.8 -113,57.9 -104.1,56.4 -102.2,67.2"><param key="building:levels" value="2"/></poly>
    <poly id="house25" type="building" color="255,230,230" fill="1" layer="0" shape="-113.5,51.9 -113.5,40.9 -104,40.9 -104,51.9"><param key="building:levels" value="2"/></poly>
    <poly id="house26" type="building" color="255,230,230" fill="1" layer="0" shape="-12,136 -25,136 -25,126.5 -12,126.5"><param key="building:levels" value="2"/></poly>
    <poly id="house27" type="building" color="255,230,230" fill="1" layer="0" shape="-33.9,134.5 -43.9,134.1 -43.5,126.1 -33.5,126.5"><param key="building:levels" value="2"/></poly>
    <poly id="house28" type="building" color="255,230,230" fill="1" layer="0" shape="-56.7,133.2 -67.7,132.2 -67,124.2 -56,125.2"><param key="building:levels" value="2"/></poly>
    <poly id="house29" type="building" color="255,230,230" fill="1" layer="0" shape="-76.1,130.5 -88.8,127.6 -87,119.8 -74.4,122.7"><param key="building:levels" value="3"/></poly>
    <poly id="house30" type="building" color="255,230,230" fill="1" layer="0" shape="-98.3,124 -107.4,119.8 -104,112.5 -94.9,116.8"><param key="building:levels" value="3"/></poly>
    <poly id="house31" type="building" color="255,230,230" fill="1" layer="0" shape="-117.2,113.1 -125.3,105.7 -120,99.8 -111.8,107.2"><param key="building:levels" value="2"/></poly>
    <poly id="house32" type="building" color="255,230,230" fill="1" layer="0" shape="-138.3,87.6 -143,73.3 -134.4,70.5 -129.7,84.8"><param key="building:levels" value="2"/></poly>
    <poly id="house33" type="building" color="255,230,230" fill="1" layer="0" shape="-146,54.9 -146,39.9 -136.5,39.9 -136.5,54.9"><param key="building:levels" value="2"/></poly>
    <poly id="house34" type="building" color="255,230,230" fill="1" layer="0" shape="-12,-121.5 -22,-121.5 -22,-130.5 -12,-130.5"><param key="building:levels" value="1"/></poly>
    <poly id="house35" type="building" color="255,230,230" fill="1" layer="0" shape="-30.1,-121.4 -41.1,-121.3 -41.2,-130.3 -30.2,-130.4"><param key="building:levels" value="1"/></poly>
    <poly id="house36" type="building" color="255,230,230" fill="1" layer="0" shape="-53.9,-120.6 -64.8,-119.7 -65.5,-128.7 -54.6,-129.6"><param key="building:levels" value="2"/></poly>
    <poly id="house37" type="building" color="255,230,230" fill="1" layer="0" shape="-79.1,-117.7 -91.6,-114 -94.3,-123.1 -81.8,-126.8"><param key="building:levels" value="2"/></poly>
    <poly id="house38" type="building" color="255,230,230" fill="1" layer="0" shape="-100,-111.1 -111.2,-104.5 -115.8,-112.2 -104.6,-118.9"><param key="building:levels" value="1"/></poly>
    <poly id="house39" type="building" color="255,230,230" fill="1" layer="0" shape="-120.1,-96.6 -127.1,-88.1 -134,-93.9 -127,-102.3"><param key="building:levels" value="2"/></poly>
    <poly id="house40" type="building" color="255,230,230" fill="1" layer="0" shape="-133.7,-71.4 -136.5,-56.7 -145.8,-58.4 -143.1,-73.2"><param key="building:levels" value="1"/></poly>
    <poly id="house41" type="building" color="255,230,230" fill="1" layer="0" shape="-136.5,-46.5 -136.5,-35.5 -144.5,-35.5 -144.5,-46.5"><param key="building:levels" value="2"/></poly>
    <poly id="house42" type="building" color="255,230,230" fill="1" layer="0" shape="12,126.5 27,126.5 27,136 12,136"><param key="building:levels" value="3"/></poly>
    <poly id="house43" type="building" color="255,230,230" fill="1" layer="0" shape="34.6,126.5 45.5,124.9 46.8,134.4 35.9,135.9"><param key="building:levels" value="2"/></poly>
    <poly id="house44" type="building" color="255,230,230" fill="1" layer="0" shape="59.9,122.3 69.3,118.7 72.7,127.6 63.3,131.1"><param key="building:levels" value="1"/></poly>
    <poly id="house45" type="building" color="255,230,230" fill="1" layer="0" shape="77.8,114.7 86.6,109.9 90.5,116.9 81.7,121.7"><param key="building:levels" value="3"/></poly>
    <poly id="house46" type="building" color="255,230,230" fill="1" layer="0" shape="95,102.3 102.1,95.2 108.8,102 101.7,109"><param key="building:levels" value="3"/></poly>
    <poly id="house47" type="building" color="255,230,230" fill="1" layer="0" shape="107.1,87.5 113.5,76.2 121.3,80.7 114.9,92"><param key="building:levels" value="2"/></poly>
    <poly id="house48" type="building" color="255,230,230" fill="1" layer="0" shape="115.1,-70.3 110.6,-80.4 117.9,-83.6 122.4,-73.6"><param key="building:levels" value="2"/></poly>
    <poly id="house49" type="building" color="255,230,230" fill="1" layer="0" shape="104.2,-89.5 96,-99.6 102.9,-105.3 111.2,-95.2"><param key="building:levels" value="2"/></poly>
    <poly id="house50" type="building" color="255,230,230" fill="1" layer="0" shape="88.1,-104.8 79.8,-110.4 84.3,-117.1 92.6,-111.5"><param key="building:levels" value="2"/></poly>
    <poly id="house51" type="building" color="255,230,230" fill="1" layer="0" shape="68.5,-115.6 53.9,-118.8 55.6,-126.6 70.2,-123.4"><param key="building:levels" value="2"/></poly>
    <poly id="house52" type="building" color="255,230,230" fill="1" layer="0" shape="43.9,-120.8 28.9,-121.4 29.2,-129.4 44.2,-128.8"><param key="building:levels" value="1"/></poly>
    <poly id="house53" type="building" color="255,230,230" fill="1" layer="0" shape="20.5,-121.5 7.5,-121.5 7.5,-130.5 20.5,-130.5"><param key="building:levels" value="2"/></poly>
    <poly id="house54" type="building" color="255,230,230" fill="1" layer="0" shape="26.1,93.9 41.1,93.3 41.5,102.8 26.5,103.4"><param key="building:levels" value="2"/></poly>
    <poly id="house55" type="building" color="255,230,230" fill="1" layer="0" shape="46.4,92.7 60.4,87.3 63.8,96.1 49.8,101.5"><param key="building:levels" value="2"/></poly>
    <poly id="house56" type="building" color="255,230,230" fill="1" layer="0" shape="62.9,86.9 73.4,79.2 78.7,86.4 68.3,94.1"><param key="building:levels" value="1"/></poly>
    <poly id="house57" type="building" color="255,230,230" fill="1" layer="0" shape="74.8,77.4 81.5,68.7 88.6,74.1 82,82.9"><param key="building:levels" value="3"/></poly>
    <poly id="house58" type="building" color="255,230,230" fill="1" layer="0" shape="82.1,65.9 87.2,53.9 95.9,57.5 90.9,69.5"><param key="building:levels" value="2"/></poly>
    <poly id="house59" type="building" color="255,230,230" fill="1" layer="0" shape="90.3,48.3 91.7,35.3 99.6,36.2 98.2,49.1"><param key="building:levels" value="2"/></poly>
    <poly id="house60" type="building" color="255,230,230" fill="1" layer="0" shape="92,-32.4 90.3,-47.3 98.3,-48.2 99.9,-33.3"><param key="building:levels" value="2"/></poly>
    <poly id="house61" type="building" color="255,230,230" fill="1" layer="0" shape="87.8,-52.8 82.6,-64.7 90.8,-68.3 96,-56.5"><param key="building:levels" value="2"/></poly>
    <poly id="house62" type="building" color="255,230,230" fill="1" layer="0" shape="81.5,-68.4 71.9,-77.1 78,-83.8 87.6,-75.1"><param key="building:levels" value="3"/></poly>
    <poly id="house63" type="building" color="255,230,230" fill="1" layer="0" shape="69.3,-78.9 59.4,-83.7 63.6,-92.3 73.5,-87.4"><param key="building:levels" value="2"/></poly>
    <poly id="house64" type="building" color="255,230,230" fill="1" layer="0" shape="58.7,-85 48.9,-87.1 50.8,-95.9 60.6,-93.8"><param key="building:levels" value="2"/></poly>
    <poly id="house65" type="building" color="255,230,230" fill="1" layer="0" shape="40.7,-88.4 29.7,-88.8 30.1,-98.3 41.1,-97.9"><param key="building:levels" value="2"/></poly>
    <poly id="house66" type="building" color="255,230,230" fill="1" layer="0" shape="24.5,-89.5 13.5,-89.5 13.5,-98.5 24.5,-98.5"><param key="building:levels" value="2"/></poly>
    <poly id="house67" type="building" color="255,230,230" fill="1" layer="0" shape="-162,-11.5 -175,-11.5 -175,-21 -162,-21"><param key="building:levels" value="2"/></poly>
    <poly id="house68" type="building" color="255,230,230" fill="1" layer="0" shape="-182.3,-11.2 -197.2,-9.6 -198.1,-17.5 -183.2,-19.2"><param key="building:levels" value="2"/></poly>
    <poly id="house69" type="building" color="255,230,230" fill="1" layer="0" shape="-210.5,-6.5 -221.1,-3.8 -223.5,-13 -212.8,-15.7"><param key="building:levels" value="2"/></poly>
    <poly id="house70" type="building" color="255,230,230" fill="1" layer="0" shape="-233.6,0.9 -242.9,4.5 -246.3,-4.4 -237,-8"><param key="building:levels" value="2"/></poly>
    <poly id="house71" type="building" color="255,230,230" fill="1" layer="0" shape="-249.2,7.2 -258.3,11.5 -261.7,4.2 -252.6,0"><param key="building:levels" value="2"/></poly>
    <poly id="house72" type="building" color="255,230,230" fill="1" layer="0" shape="-162,19.5 -175,19.5 -175,11.5 -162,11.5"><param key="building:levels" value="1"/></poly>
    <poly id="house73" type="building" color="255,230,230" fill="1" layer="0" shape="-183.3,20.6 -196.1,23 -197.7,14.2 -184.9,11.8"><param key="building:levels" value="2"/></poly>
    <poly id="house74" type="building" color="255,230,230" fill="1" layer="0" shape="-201.7,22.8 -216,27.5 -218.4,19.9 -204.2,15.2"><param key="building:levels" value="1"/></poly>
    <poly id="house75" type="building" color="255,230,230" fill="1" layer="0" shape="-225.1,31.8 -237.1,37 -240.6,28.7 -228.7,23.6"><param key="building:levels" value="3"/></poly>
    <poly id="house76" type="building" color="255,230,230" fill="1" layer="0" shape="-244.2,39.1 -255.9,44.6 -259.3,37.4 -247.6,31.9"><param key="building:levels" value="3"/></poly>
    <poly id="house77" type="building" color="255,230,230" fill="1" layer="0" shape="-11.6,138.7 -11.9,153.7 -20.9,153.5 -20.6,138.6"><param key="building:levels" value="2"/></poly>
    <poly id="house78" type="building" color="255,230,230" fill="1" layer="0" shape="-13.1,163.7 -16,178.4 -25.4,176.5 -22.4,161.8"><param key="building:levels" value="2"/></poly>
    <poly id="house79" type="building" color="255,230,230" fill="1" layer="0" shape="-17.4,184.9 -20.6,194.3 -29.6,191.4 -26.5,181.9"><param key="building:levels" value="2"/></poly>
    <poly id="house80" type="building" color="255,230,230" fill="1" layer="0" shape="19.4,139.4 19.1,152.4 11.1,152.2 11.4,139.2"><param key="building:levels" value="2"/></poly>
    <poly id="house81" type="building" color="255,230,230" fill="1" layer="0" shape="18.7,168 15.7,182.7 6.9,181 9.9,166.2"><param key="building:levels" value="2"/></poly>
    <poly id="house82" type="building" color="255,230,230" fill="1" layer="0" shape="11.4,196.5 6.6,210.7 -1,208.2 3.8,194"><param key="building:levels" value="2"/></poly>
    <poly id="house83" type="building" color="255,230,230" fill="1" layer="0" shape="11.6,-133.7 11.9,-144.7 21.4,-144.4 21.1,-133.4"><param key="building:levels" value="2"/></poly>
    <poly id="house84" type="building" color="255,230,230" fill="1" layer="0" shape="12.3,-149.1 14.5,-161.9 22.4,-160.5 20.2,-147.7"><param key="building:levels" value="3"/></poly>
    <poly id="house85" type="building" color="255,230,230" fill="1" layer="0" shape="17,-171.6 20.3,-181 28.8,-178.1 25.5,-168.6"><param key="building:levels" value="2"/></poly>
    <poly id="house86" type="building" color="255,230,230" fill="1" layer="0" shape="-21,-131.6 -20.6,-144.6 -11.1,-144.3 -11.5,-131.3"><param key="building:levels" value="2"/></poly>
    <poly id="house87" type="building" color="255,230,230" fill="1" layer="0" shape="-18.4,-153.3 -16.2,-166.1 -8.4,-164.7 -10.5,-151.9"><param key="building:levels" value="2"/></poly>
    <poly id="house88" type="building" color="255,230,230" fill="1" layer="0" shape="-15.5,-173.7 -12.8,-184.4 -4.1,-182.2 -6.8,-171.5"><param key="building:levels" value="2"/></poly>
    <poly id="house89" type="building" color="255,230,230" fill="1" layer="0" shape="-8.4,-195.1 -3.9,-205.1 4.3,-201.4 -0.2,-191.4"><param key="building:levels" value="2"/></poly>
    <poly id="house90" type="building" color="255,230,230" fill="1" layer="0" shape="268.5,26.7 268.2,39.7 260.2,39.6 260.5,26.6"><param key="building:levels" value="2"/></poly>
    <poly id="house91" type="building" color="255,230,230" fill="1" layer="0" shape="267.8,45.2 267.1,56.2 258.1,55.5 258.9,44.6"><param key="building:levels" value="2"/></poly>
    <poly id="house92" type="building" color="255,230,230" fill="1" layer="0" shape="266.5,61.5 265.1,72.5 257.2,71.5 258.5,60.6"><param key="building:levels" value="2"/></poly>
    <poly id="house93" type="building" color="255,230,230" fill="1" layer="0" shape="263.9,79.8 262,90.6 254.1,89.2 256,78.4"><param key="building:levels" value="2"/></poly>
    <poly id="house94" type="building" color="255,230,230" fill="1" layer="0" shape="259.5,101.1 256.5,111.7 247.8,109.2 250.8,98.6"><param key="building:levels" value="3"/></poly>
    <poly id="house95" type="building" color="255,230,230" fill="1" layer="0" shape="254.3,118.8 250.1,131.1 242.6,128.5 246.7,116.2"><param key="building:levels" value="2"/></poly>
    <poly id="house96" type="building" color="255,230,230" fill="1" layer="0" shape="247.4,138 243.3,148.2 235,144.9 239,134.7"><param key="building:levels" value="2"/></poly>
    <poly id="house97" type="building" color="255,230,230" fill="1" layer="0" shape="299.5,12 299.5,25 291.5,25 291.5,12"><param key="building:levels" value="1"/></poly>
    <poly id="house98" type="building" color="255,230,230" fill="1" layer="0" shape="300.4,31.5 300.1,41.5 291.1,41.3 291.4,31.3"><param key="building:levels" value="2"/></poly>
    <poly id="house99" type="building" color="255,230,230" fill="1" layer="0" shape="298.6,50.3 297.7,63.3 289.7,62.8 290.6,49.8"><param key="building:levels" value="2"/></poly>
    <poly id="house100" type="building" color="255,230,230" fill="1" layer="0" shape="297.4,73.4 295.7,83.2 286.9,81.7 288.6,71.9"><param key="building:levels" value="3"/></poly>
    <poly id="house101" type="building" color="255,230,230" fill="1" layer="0" shape="293.4,96.1 291.2,105.9 282.4,103.9 284.6,94.1"><param key="building:levels" value="2"/></poly>
    <poly id="house102" type="building" color="255,230,230" fill="1" layer="0" shape="287.8,119.6 283,133.8 274.5,130.9 279.3,116.7"><param key="building:levels" value="3"/></poly>
    <poly id="house103" type="building" color="255,230,230" fill="1" layer="0" shape="281.3,140.7 275.8,154.6 266.9,151.1 272.5,137.2"><param key="building:levels" value="2"/></poly>
    <poly id="house104" type="building" color="255,230,230" fill="1" layer="0" shape="291.5,-12 291.5,-25 299.5,-25 299.5,-12"><param key="building:levels" value="2"/></poly>
    <poly id="house105" type="building" color="255,230,230" fill="1" layer="0" shape="291.7,-32.8 291.9,-42.8 299.9,-42.6 299.7,-32.6"><param key="building:levels" value="1"/></poly>
    <poly id="house106" type="building" color="255,230,230" fill="1" layer="0" shape="292.1,-49.8 293.5,-62.7 302.4,-61.7 301,-48.8"><param key="building:levels" value="2"/></poly>
    <poly id="house107" type="building" color="255,230,230" fill="1" layer="0" shape="294.9,-74.1 297.2,-88.9 305.1,-87.7 302.8,-72.8"><param key="building:levels" value="2"/></poly>
    <poly id="house108" type="building" color="255,230,230" fill="1" layer="0" shape="298.7,-95.6 302.4,-110.2 311.6,-107.8 307.9,-93.3"><param key="building:levels" value="2"/></poly>
    <poly id="house109" type="building" color="255,230,230" fill="1" layer="0" shape="304,-115.4 308.3,-129.8 316,-127.5 311.6,-113.1"><param key="building:levels" value="2"/></poly>
    <poly id="house110" type="building" color="255,230,230" fill="1" layer="0" shape="260.5,-15 260.5,-25 268.5,-25 268.5,-15"><param key="building:levels" value="2"/></poly>
    <poly id="house111" type="building" color="255,230,230" fill="1" layer="0" shape="259.1,-38.3 260,-53.3 269.5,-52.7 268.6,-37.7"><param key="building:levels" value="2"/></poly>
    <poly id="house112" type="building" color="255,230,230" fill="1" layer="0" shape="260.5,-60.2 261.6,-70.2 271,-69.1 270,-59.2"><param key="building:levels" value="1"/></poly>
    <poly id="house113" type="building" color="255,230,230" fill="1" layer="0" shape="262.4,-77.1 264,-87 273.4,-85.5 271.8,-75.6"><param key="building:levels" value="1"/></poly>
    <poly id="house114" type="building" color="255,230,230" fill="1" layer="0" shape="265.6,-95.8 267.7,-105.6 277,-103.7 275,-93.9"><param key="building:levels" value="2"/></poly>
    <poly id="house115" type="building" color="255,230,230" fill="1" layer="0" shape="269.9,-112.2 273.1,-124.8 281.8,-122.6 278.6,-110"><param key="building:levels" value="1"/></poly>
    <poly id="house116" type="building" color="255,230,230" fill="1" layer="0" shape="277.6,-137.9 281.2,-148.3 289.7,-145.3 286,-134.9"><param key="building:levels" value="2"/></poly>
    <poi id="tree1" type="natural.tree" color="92,140,70" x="-125.0" y="7.0"><param key="height" value="7"/></poi>
    <poi id="tree2" type="natural.tree" color="92,140,70" x="-132.0" y="-5.0"><param key="height" value="7"/></poi>
    <poi id="tree3" type="natural.tree" color="92,140,70" x="-118.0" y="-4.0"><param key="height" value="7"/></poi>
    <poi id="tree4" type="natural.tree" color="92,140,70" x="-38.0" y="16.0"><param key="height" value="7"/></poi>
    <poi id="tree5" type="natural.tree" color="92,140,70" x="-38.0" y="32.0"><param key="height" value="7"/></poi>
    <poi id="tree6" type="natural.tree" color="92,140,70" x="-17.0" y="32.0"><param key="height" value="7"/></poi>
    <poi id="tree7" type="natural.tree" color="92,140,70" x="138.4" y="-200.0"><param key="height" value="9"/></poi>
    <poi id="tree8" type="natural.tree" color="92,140,70" x="196.2" y="-196.0"><param key="height" value="10"/></poi>
    <poi id="tree9" type="natural.tree" color="92,140,70" x="138.1" y="-185.0"><param key="height" value="9"/></poi>
    <poi id="tree10" type="natural.tree" color="92,140,70" x="137.8" y="-170.0"><param key="height" value="9"/></poi>
    <poi id="tree11" type="natural.tree" color="92,140,70" x="189.5" y="-166.0"><param key="height" value="10"/></poi>
    <poi id="tree12" type="natural.tree" color="92,140,70" x="137.4" y="-155.0"><param key="height" value="9"/></poi>
    <poi id="tree13" type="natural.tree" color="92,140,70" x="136.8" y="-140.0"><param key="height" value="9"/></poi>
    <poi id="tree14" type="natural.tree" color="92,140,70" x="189.4" y="-136.0"><param key="height" value="10"/></poi>
    <poi id="tree15" type="natural.tree" color="92,140,70" x="135.9" y="-125.0"><param key="height" value="9"/></poi>
    <poi id="tree16" type="natural.tree" color="92,140,70" x="182.7" y="-121.0"><param key="height" value="10"/></poi>
    <poi id="tree17" type="natural.tree" color="92,140,70" x="134.9" y="-110.0"><param key="height" value="9"/></poi>
    <poi id="tree18" type="natural.tree" color="92,140,70" x="187.5" y="-106.0"><param key="height" value="10"/></poi>
    <poi id="tree19" type="natural.tree" color="92,140,70" x="133.7" y="-95.0"><param key="height" value="9"/></poi>
    <poi id="tree20" type="natural.tree" color="92,140,70" x="184.8" y="-91.0"><param key="height" value="10"/></poi>
    <poi id="tree21" type="natural.tree" color="92,140,70" x="132.2" y="-80.0"><param key="height" value="9"/></poi>
    <poi id="tree22" type="natural.tree" color="92,140,70" x="180.4" y="-76.0"><param key="height" value="10"/></poi>
    <poi id="tree23" type="natural.tree" color="92,140,70" x="130.7" y="-65.0"><param key="height" value="9"/></poi>
    <poi id="tree24" type="natural.tree" color="92,140,70" x="179.0" y="-61.0"><param key="height" value="10"/></poi>
    <poi id="tree25" type="natural.tree" color="92,140,70" x="129.1" y="-50.0"><param key="height" value="9"/></poi>
    <poi id="tree26" type="natural.tree" color="92,140,70" x="127.6" y="-35.0"><param key="height" value="9"/></poi>
    <poi id="tree27" type="natural.tree" color="92,140,70" x="182.2" y="-31.0"><param key="height" value="10"/></poi>
    <poi id="tree28" type="natural.tree" color="92,140,70" x="124.8" y="25.0"><param key="height" value="9"/></poi>
    <poi id="tree29" type="natural.tree" color="92,140,70" x="186.4" y="29.0"><param key="height" value="10"/></poi>
    <poi id="tree30" type="natural.tree" color="92,140,70" x="125.8" y="40.0"><param key="height" value="9"/></poi>
    <poi id="tree31" type="natural.tree" color="92,140,70" x="185.0" y="44.0"><param key="height" value="10"/></poi>
    <poi id="tree32" type="natural.tree" color="92,140,70" x="127.6" y="55.0"><param key="height" value="9"/></poi>
    <poi id="tree33" type="natural.tree" color="92,140,70" x="130.1" y="70.0"><param key="height" value="9"/></poi>
    <poi id="tree34" type="natural.tree" color="92,140,70" x="189.0" y="74.0"><param key="height" value="10"/></poi>
    <poi id="tree35" type="natural.tree" color="92,140,70" x="133.3" y="85.0"><param key="height" value="9"/></poi>
    <poi id="tree36" type="natural.tree" color="92,140,70" x="193.7" y="89.0"><param key="height" value="10"/></poi>
    <poi id="tree37" type="natural.tree" color="92,140,70" x="137.0" y="100.0"><param key="height" value="9"/></poi>
    <poi id="tree38" type="natural.tree" color="92,140,70" x="141.0" y="115.0"><param key="height" value="9"/></poi>
    <poi id="tree39" type="natural.tree" color="92,140,70" x="193.1" y="119.0"><param key="height" value="10"/></poi>
    <poi id="tree40" type="natural.tree" color="92,140,70" x="145.2" y="130.0"><param key="height" value="9"/></poi>
    <poi id="tree41" type="natural.tree" color="92,140,70" x="200.2" y="134.0"><param key="height" value="10"/></poi>
    <poi id="tree42" type="natural.tree" color="92,140,70" x="149.2" y="145.0"><param key="height" value="9"/></poi>
    <poi id="tree43" type="natural.tree" color="92,140,70" x="201.1" y="149.0"><param key="height" value="10"/></poi>
    <poi id="tree44" type="natural.tree" color="92,140,70" x="153.0" y="160.0"><param key="height" value="9"/></poi>
    <poi id="tree45" type="natural.tree" color="92,140,70" x="201.9" y="164.0"><param key="height" value="10"/></poi>
    <poi id="tree46" type="natural.tree" color="92,140,70" x="156.2" y="175.0"><param key="height" value="9"/></poi>
    <poi id="tree47" type="natural.tree" color="92,140,70" x="205.7" y="179.0"><param key="height" value="10"/></poi>
    <poi id="tree48" type="natural.tree" color="92,140,70" x="158.7" y="190.0"><param key="height" value="9"/></poi>
    <poi id="tree49" type="natural.tree" color="92,140,70" x="-43.0" y="-13.6"><param key="height" value="7"/></poi>
    <poi id="tree50" type="natural.tree" color="92,140,70" x="-62.0" y="-13.6"><param key="height" value="7"/></poi>
    <poi id="tree51" type="natural.tree" color="92,140,70" x="-81.0" y="-13.6"><param key="height" value="7"/></poi>
    <poi id="tree52" type="natural.tree" color="92,140,70" x="-13.6" y="100.0"><param key="height" value="7"/></poi>
    <poi id="tree53" type="natural.tree" color="92,140,70" x="-13.6" y="-43.0"><param key="height" value="7"/></poi>
    <poi id="tree54" type="natural.tree" color="92,140,70" x="-13.6" y="-62.0"><param key="height" value="7"/></poi>
    <poi id="tree55" type="natural.tree" color="92,140,70" x="-24.0" y="106.4"><param key="height" value="7"/></poi>
    <poi id="tree56" type="natural.tree" color="92,140,70" x="-42.6" y="106.0"><param key="height" value="7"/></poi>
    <poi id="tree57" type="natural.tree" color="92,140,70" x="-116.0" y="54.5"><param key="height" value="7"/></poi>
    <poi id="tree58" type="natural.tree" color="92,140,70" x="-116.4" y="35.9"><param key="height" value="7"/></poi>
    <poi id="tree59" type="natural.tree" color="92,140,70" x="-102.8" y="109.7"><param key="height" value="7"/></poi>
    <poi id="tree60" type="natural.tree" color="92,140,70" x="-119.4" y="95.5"><param key="height" value="7"/></poi>
    <poi id="tree61" type="natural.tree" color="92,140,70" x="-133.2" y="55.4"><param key="height" value="7"/></poi>
    <poi id="tree62" type="natural.tree" color="92,140,70" x="-133.6" y="35.9"><param key="height" value="7"/></poi>
    <poi id="tree63" type="natural.tree" color="92,140,70" x="-24.0" y="-118.6"><param key="height" value="7"/></poi>
    <poi id="tree64" type="natural.tree" color="92,140,70" x="-43.3" y="-118.2"><param key="height" value="7"/></poi>
    <poi id="tree65" type="natural.tree" color="92,140,70" x="-130.1" y="-73.1"><param key="height" value="7"/></poi>
    <poi id="tree66" type="natural.tree" color="92,140,70" x="-133.4" y="-52.0"><param key="height" value="7"/></poi>
    <poi id="tree67" type="natural.tree" color="92,140,70" x="-24.0" y="-101.4"><param key="height" value="7"/></poi>
    <poi id="tree68" type="natural.tree" color="92,140,70" x="-42.7" y="-101.1"><param key="height" value="7"/></poi>
    <poi id="tree69" type="natural.tree" color="92,140,70" x="-60.8" y="-99.8"><param key="height" value="7"/></poi>
    <poi id="tree70" type="natural.tree" color="92,140,70" x="-79.0" y="-96.8"><param key="height" value="7"/></poi>
    <poi id="tree71" type="natural.tree" color="92,140,70" x="-94.1" y="-91.3"><param key="height" value="7"/></poi>
    <poi id="tree72" type="natural.tree" color="92,140,70" x="-106.6" y="-81.4"><param key="height" value="7"/></poi>
    <poi id="tree73" type="natural.tree" color="92,140,70" x="-113.9" y="-67.4"><param key="height" value="7"/></poi>
    <poi id="tree74" type="natural.tree" color="92,140,70" x="-116.2" y="-51.1"><param key="height" value="7"/></poi>
    <poi id="tree75" type="natural.tree" color="92,140,70" x="83.5" y="107.9"><param key="height" value="7"/></poi>
    <poi id="tree76" type="natural.tree" color="92,140,70" x="99.2" y="93.5"><param key="height" value="7"/></poi>
    <poi id="tree77" type="natural.tree" color="92,140,70" x="110.2" y="75.5"><param key="height" value="7"/></poi>
    <poi id="tree78" type="natural.tree" color="92,140,70" x="116.8" y="55.8"><param key="height" value="7"/></poi>
    <poi id="tree79" type="natural.tree" color="92,140,70" x="119.8" y="36.3"><param key="height" value="7"/></poi>
    <poi id="tree80" type="natural.tree" color="92,140,70" x="120.6" y="16.4"><param key="height" value="7"/></poi>
    <poi id="tree81" type="natural.tree" color="92,140,70" x="120.5" y="-21.8"><param key="height" value="7"/></poi>
    <poi id="tree82" type="natural.tree" color="92,140,70" x="119.2" y="-41.4"><param key="height" value="7"/></poi>
    <poi id="tree83" type="natural.tree" color="92,140,70" x="115.0" y="-61.6"><param key="height" value="7"/></poi>
    <poi id="tree84" type="natural.tree" color="92,140,70" x="106.6" y="-80.9"><param key="height" value="7"/></poi>
    <poi id="tree85" type="natural.tree" color="92,140,70" x="93.0" y="-97.3"><param key="height" value="7"/></poi>
    <poi id="tree86" type="natural.tree" color="92,140,70" x="75.1" y="-109.0"><param key="height" value="7"/></poi>
    <poi id="tree87" type="natural.tree" color="92,140,70" x="99.9" y="52.5"><param key="height" value="7"/></poi>
    <poi id="tree88" type="natural.tree" color="92,140,70" x="102.7" y="34.5"><param key="height" value="7"/></poi>
    <poi id="tree89" type="natural.tree" color="92,140,70" x="103.4" y="16.4"><param key="height" value="7"/></poi>
    <poi id="tree90" type="natural.tree" color="92,140,70" x="103.4" y="-21.3"><param key="height" value="7"/></poi>
    <poi id="tree91" type="natural.tree" color="92,140,70" x="91.9" y="-71.9"><param key="height" value="7"/></poi>
    <poi id="tree92" type="natural.tree" color="92,140,70" x="-226.4" y="19.7"><param key="height" value="7"/></poi>
    <poi id="tree93" type="natural.tree" color="92,140,70" x="-243.6" y="26.8"><param key="height" value="7"/></poi>
    <poi id="tree94" type="natural.tree" color="92,140,70" x="-9.6" y="157.3"><param key="height" value="7"/></poi>
    <poi id="tree95" type="natural.tree" color="92,140,70" x="7.5" y="158.6"><param key="height" value="7"/></poi>
    <poi id="tree96" type="natural.tree" color="92,140,70" x="13.4" y="-169.4"><param key="height" value="7"/></poi>
    <poi id="tree97" type="natural.tree" color="92,140,70" x="19.3" y="-185.9"><param key="height" value="7"/></poi>
    <poi id="tree98" type="natural.tree" color="92,140,70" x="271.4" y="24.0"><param key="height" value="7"/></poi>
    <poi id="tree99" type="natural.tree" color="92,140,70" x="271.0" y="42.4"><param key="height" value="7"/></poi>
    <poi id="tree100" type="natural.tree" color="92,140,70" x="269.5" y="60.9"><param key="height" value="7"/></poi>
    <poi id="tree101" type="natural.tree" color="92,140,70" x="266.9" y="79.3"><param key="height" value="7"/></poi>
    <poi id="tree102" type="natural.tree" color="92,140,70" x="263.2" y="97.4"><param key="height" value="7"/></poi>
    <poi id="tree103" type="natural.tree" color="92,140,70" x="258.4" y="115.4"><param key="height" value="7"/></poi>
    <poi id="tree104" type="natural.tree" color="92,140,70" x="288.1" y="43.6"><param key="height" value="7"/></poi>
    <poi id="tree105" type="natural.tree" color="92,140,70" x="286.5" y="63.0"><param key="height" value="7"/></poi>
    <poi id="tree106" type="natural.tree" color="92,140,70" x="283.8" y="82.2"><param key="height" value="7"/></poi>
    <poi id="tree107" type="natural.tree" color="92,140,70" x="275.0" y="120.1"><param key="height" value="7"/></poi>
    <poi id="tree108" type="natural.tree" color="92,140,70" x="300.9" y="-115.3"><param key="height" value="7"/></poi>
    <poi id="tree109" type="natural.tree" color="92,140,70" x="306.7" y="-133.0"><param key="height" value="7"/></poi>
    <poi id="tree110" type="natural.tree" color="92,140,70" x="284.4" y="-120.3"><param key="height" value="7"/></poi>
    <poi id="tree111" type="natural.tree" color="92,140,70" x="-22.9" y="-71.6"><param key="height" value="8"/></poi>
    <poi id="tree112" type="natural.tree" color="92,140,70" x="-99.2" y="-59.6"><param key="height" value="12"/></poi>
    <poi id="tree113" type="natural.tree" color="92,140,70" x="-39.2" y="-55.4"><param key="height" value="12"/></poi>
    <poi id="tree114" type="natural.tree" color="92,140,70" x="-42.4" y="-25.6"><param key="height" value="10"/></poi>
    <poi id="tree115" type="natural.tree" color="92,140,70" x="-21.4" y="-41.4"><param key="height" value="12"/></poi>
    <poi id="tree116" type="natural.tree" color="92,140,70" x="-51.4" y="-36.7"><param key="height" value="10"/></poi>
    <poi id="tree117" type="natural.tree" color="92,140,70" x="-36.9" y="-42.7"><param key="height" value="8"/></poi>
    <poi id="tree118" type="natural.tree" color="92,140,70" x="-86.9" y="-80.5"><param key="height" value="12"/></poi>
    <poi id="tree119" type="natural.tree" color="92,140,70" x="-59.6" y="-39.7"><param key="height" value="10"/></poi>
    <poi id="tree120" type="natural.tree" color="92,140,70" x="-31.0" y="-53.1"><param key="height" value="8"/></poi>
    <poi id="tree121" type="natural.tree" color="92,140,70" x="-34.9" y="-28.4"><param key="height" value="12"/></poi>
    <poi id="tree122" type="natural.tree" color="92,140,70" x="-44.1" y="-70.4"><param key="height" value="10"/></poi>
    <poi id="tree123" type="natural.tree" color="92,140,70" x="-66.8" y="-77.2"><param key="height" value="12"/></poi>
    <poi id="tree124" type="natural.tree" color="92,140,70" x="-54.9" y="-76.3"><param key="height" value="10"/></poi>
    <poi id="tree125" type="natural.tree" color="92,140,70" x="-60.2" y="-28.6"><param key="height" value="10"/></poi>
    <poi id="tree126" type="natural.tree" color="92,140,70" x="-82.5" y="-20.6"><param key="height" value="12"/></poi>
    <poi id="tree127" type="natural.tree" color="92,140,70" x="-99.4" y="-48.9"><param key="height" value="12"/></poi>
    <poi id="tree128" type="natural.tree" color="92,140,70" x="-133.5" y="-114.5"><param key="height" value="9"/></poi>
    <poi id="tree129" type="natural.tree" color="92,140,70" x="58.0" y="-45.1"><param key="height" value="7"/></poi>
    <poi id="tree130" type="natural.tree" color="92,140,70" x="240.8" y="-53.1"><param key="height" value="11"/></poi>
    <poi id="tree131" type="natural.tree" color="92,140,70" x="219.7" y="-90.6"><param key="height" value="7"/></poi>
    <poi id="tree132" type="natural.tree" color="92,140,70" x="-178.0" y="49.2"><param key="height" value="7"/></poi>
    <poi id="tree133" type="natural.tree" color="92,140,70" x="175.1" y="-71.1"><param key="height" value="9"/></poi>
    <poi id="tree134" type="natural.tree" color="92,140,70" x="107.5" y="95.8"><param key="height" value="9"/></poi>
    <poi id="tree135" type="natural.tree" color="92,140,70" x="127.2" y="118.4"><param key="height" value="9"/></poi>
    <poi id="tree136" type="natural.tree" color="92,140,70" x="-134.9" y="110.0"><param key="height" value="9"/></poi>
    <poi id="tree137" type="natural.tree" color="92,140,70" x="76.3" y="-61.8"><param key="height" value="7"/></poi>
    <poi id="tree138" type="natural.tree" color="92,140,70" x="-100.5" y="-126.5"><param key="height" value="11"/></poi>
    <poi id="tree139" type="natural.tree" color="92,140,70" x="-73.8" y="-76.6"><param key="height" value="9"/></poi>
    <poi id="tree140" type="natural.tree" color="92,140,70" x="205.5" y="126.2"><param key="height" value="7"/></poi>
    <poi id="tree141" type="natural.tree" color="92,140,70" x="141.7" y="144.5"><param key="height" value="9"/></poi>
    <poi id="tree142" type="natural.tree" color="92,140,70" x="103.3" y="-163.1"><param key="height" value="11"/></poi>
    <poi id="tree143" type="natural.tree" color="92,140,70" x="-79.8" y="-85.9"><param key="height" value="11"/></poi>
    <poi id="tree144" type="natural.tree" color="92,140,70" x="-125.6" y="-109.4"><param key="height" value="9"/></poi>
    <poi id="tree145" type="natural.tree" color="92,140,70" x="-170.6" y="30.2"><param key="height" value="7"/></poi>
    <poi id="tree146" type="natural.tree" color="92,140,70" x="199.5" y="117.3"><param key="height" value="11"/></poi>
    <poi id="tree147" type="natural.tree" color="92,140,70" x="-90.1" y="-42.3"><param key="height" value="7"/></poi>
    <poi id="tree148" type="natural.tree" color="92,140,70" x="-138.4" y="160.4"><param key="height" value="7"/></poi>
    <poi id="tree149" type="natural.tree" color="92,140,70" x="-105.6" y="134.7"><param key="height" value="9"/></poi>
    <poi id="tree150" type="natural.tree" color="92,140,70" x="43.8" y="-39.6"><param key="height" value="7"/></poi>
    <poi id="tree151" type="natural.tree" color="92,140,70" x="260.0" y="-111.2"><param key="height" value="7"/></poi>
    <poi id="tree152" type="natural.tree" color="92,140,70" x="239.8" y="73.4"><param key="height" value="7"/></poi>
    <poi id="tree153" type="natural.tree" color="92,140,70" x="61.7" y="-63.9"><param key="height" value="9"/></poi>
    <poi id="tree154" type="natural.tree" color="92,140,70" x="285.6" y="89.4"><param key="height" value="9"/></poi>
    <poi id="tree155" type="natural.tree" color="92,140,70" x="229.4" y="120.1"><param key="height" value="11"/></poi>
    <poi id="tree156" type="natural.tree" color="92,140,70" x="-132.7" y="135.4"><param key="height" value="11"/></poi>
    <poi id="tree157" type="natural.tree" color="92,140,70" x="189.5" y="49.1"><param key="height" value="9"/></poi>
    <poi id="tree158" type="natural.tree" color="92,140,70" x="81.2" y="30.4"><param key="height" value="11"/></poi>
    <poi id="tree159" type="natural.tree" color="92,140,70" x="-26.1" y="-28.6"><param key="height" value="9"/></poi>
    <poi id="tree160" type="natural.tree" color="92,140,70" x="129.7" y="-56.2"><param key="height" value="9"/></poi>
    <poi id="tree161" type="natural.tree" color="92,140,70" x="220.7" y="89.8"><param key="height" value="11"/></poi>
    <poi id="tree162" type="natural.tree" color="92,140,70" x="-160.6" y="-57.5"><param key="height" value="11"/></poi>
    <poi id="tree163" type="natural.tree" color="92,140,70" x="234.6" y="-78.3"><param key="height" value="7"/></poi>
    <poi id="tree164" type="natural.tree" color="92,140,70" x="186.7" y="-152.1"><param key="height" value="9"/></poi>
    <poi id="tree165" type="natural.tree" color="92,140,70" x="199.1" y="59.9"><param key="height" value="11"/></poi>
    <poi id="tree166" type="natural.tree" color="92,140,70" x="226.6" y="-28.3"><param key="height" value="11"/></poi>
    <poi id="tree167" type="natural.tree" color="92,140,70" x="81.3" y="-154.9"><param key="height" value="11"/></poi>
    <poi id="tree168" type="natural.tree" color="92,140,70" x="-39.5" y="-82.7"><param key="height" value="11"/></poi>
    <poi id="tree169" type="natural.tree" color="92,140,70" x="-46.7" y="-55.0"><param key="height" value="9"/></poi>
    <poi id="tree170" type="natural.tree" color="92,140,70" x="-87.6" y="42.1"><param key="height" value="9"/></poi>
    <poi id="tree171" type="natural.tree" color="92,140,70" x="50.8" y="123.4"><param key="height" value="9"/></poi>
    <poi id="tree172" type="natural.tree" color="92,140,70" x="99.2" y="135.3"><param key="height" value="11"/></poi>
    <poi id="tree173" type="natural.tree" color="92,140,70" x="202.4" y="-61.4"><param key="height" value="11"/></poi>
    <poi id="tree174" type="natural.tree" color="92,140,70" x="-161.6" y="-152.8"><param key="height" value="9"/></poi>
    <poi id="tree175" type="natural.tree" color="92,140,70" x="-53.5" y="62.4"><param key="height" value="9"/></poi>
    <poi id="tree176" type="natural.tree" color="92,140,70" x="-135.4" y="-76.4"><param key="height" value="9"/></poi>
    <poi id="tree177" type="natural.tree" color="92,140,70" x="236.7" y="66.6"><param key="height" value="11"/></poi>
    <poi id="tree178" type="natural.tree" color="92,140,70" x="238.7" y="-95.2"><param key="height" value="11"/></poi>
    <poi id="tree179" type="natural.tree" color="92,140,70" x="-176.1" y="-119.7"><param key="height" value="11"/></poi>
    <poi id="tree180" type="natural.tree" color="92,140,70" x="243.4" y="-122.9"><param key="height" value="9"/></poi>
</additional>
