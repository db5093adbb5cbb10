<?xml version="1.0" encoding="UTF-8"?>
<edges>
    <edge id="bridge" from="market" to="east" numLanes="3" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" shape="0,0,0 22,0,0 30,0,0.11 38,0,0.43 46,0,0.97 54,0,1.61 62,0,2.26 70,0,2.9 78,0,3.54 86,0,4.19 94,0,4.83 102,0,5.37 110,0,5.69 118,0,5.8 162,0,5.8 170,0,5.69 178,0,5.37 186,0,4.83 194,0,4.19 202,0,3.54 210,0,2.9 218,0,2.26 226,0,1.61 234,0,0.97 242,0,0.43 250,0,0.11 258,0,0 280,0,0">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="-bridge" from="east" to="market" numLanes="4" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" shape="280,0,0 258,0,0 250,0,0.11 242,0,0.43 234,0,0.97 226,0,1.61 218,0,2.26 210,0,2.9 202,0,3.54 194,0,4.19 186,0,4.83 178,0,5.37 170,0,5.69 162,0,5.8 118,0,5.8 110,0,5.69 102,0,5.37 94,0,4.83 86,0,4.19 78,0,3.54 70,0,2.9 62,0,2.26 54,0,1.61 46,0,0.97 38,0,0.43 30,0,0.11 22,0,0 0,0,0">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="high" from="market" to="ringE" numLanes="3" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="-high" from="ringE" to="market" numLanes="4" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="church" from="market" to="north" numLanes="3" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="-church" from="north" to="market" numLanes="4" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="station" from="market" to="south" numLanes="3" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="-station" from="south" to="market" numLanes="4" priority="3" speed="13.89" width="3.3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship">
        <lane index="0" allow="pedestrian" width="2.6"/>
        <lane index="1" allow="bicycle" width="1.7"/>
    </edge>
    <edge id="crescent" from="north" to="ringN" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="0,115 -25,115 -37.54,114.83 -49.43,114.28 -60.62,113.26 -71.06,111.69 -80.72,109.49 -89.55,106.58 -97.5,102.88 -104.53,98.3 -110.6,92.77 -115.67,86.21 -119.69,78.53 -122.61,69.66 -124.4,59.51 -125,48 -125,25">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-crescent" from="ringN" to="north" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-125,25 -125,48 -124.4,59.51 -122.61,69.66 -119.69,78.53 -115.67,86.21 -110.6,92.77 -104.53,98.3 -97.5,102.88 -89.55,106.58 -80.72,109.49 -71.06,111.69 -60.62,113.26 -49.43,114.28 -37.54,114.83 -25,115 0,115">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="park" from="south" to="ringS" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="0,-110 -25,-110 -37.54,-109.86 -49.43,-109.4 -60.62,-108.52 -71.06,-107.15 -80.72,-105.21 -89.55,-102.6 -97.5,-99.25 -104.53,-95.07 -110.6,-89.99 -115.67,-83.91 -119.69,-76.75 -122.61,-68.44 -124.4,-58.88 -125,-48 -125,-25">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-park" from="ringS" to="south" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-125,-25 -125,-48 -124.4,-58.88 -122.61,-68.44 -119.69,-76.75 -115.67,-83.91 -110.6,-89.99 -104.53,-95.07 -97.5,-99.25 -89.55,-102.6 -80.72,-105.21 -71.06,-107.15 -60.62,-108.52 -49.43,-109.4 -37.54,-109.86 -25,-110 0,-110">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="quay" from="north" to="south" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="0,115 25,115 37.35,114.47 48.71,112.89 59.08,110.28 68.49,106.66 76.93,102.06 84.43,96.5 91,90 96.65,82.58 101.4,74.26 105.25,65.07 108.22,55.03 110.33,44.15 111.58,32.47 112,20 112,-20 111.58,-32.4 110.33,-43.88 108.22,-54.44 105.25,-64.08 101.4,-72.81 96.65,-80.61 91,-87.5 84.43,-93.47 76.93,-98.52 68.49,-102.65 59.08,-105.87 48.71,-108.16 37.35,-109.54 25,-110 0,-110">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-quay" from="south" to="north" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="0,-110 25,-110 37.35,-109.54 48.71,-108.16 59.08,-105.87 68.49,-102.65 76.93,-98.52 84.43,-93.47 91,-87.5 96.65,-80.61 101.4,-72.81 105.25,-64.08 108.22,-54.44 110.33,-43.88 111.58,-32.4 112,-20 112,20 111.58,32.47 110.33,44.15 108.22,55.03 105.25,65.07 101.4,74.26 96.65,82.58 91,90 84.43,96.5 76.93,102.06 68.49,106.66 59.08,110.28 48.71,112.89 37.35,114.47 25,115 0,115">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="west" from="ringW" to="westEnd" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-150,0 -172,0 -182.38,0.38 -192.64,1.52 -202.92,3.43 -213.38,6.12 -224.16,9.62 -235.42,13.92 -247.32,19.04 -260,25">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-west" from="westEnd" to="ringW" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-260,25 -247.32,19.04 -235.42,13.92 -224.16,9.62 -213.38,6.12 -202.92,3.43 -192.64,1.52 -182.38,0.38 -172,0 -150,0">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="hill" from="north" to="northEnd" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="0,115 0,135 -0.26,147.13 -1.11,158.7 -2.62,170 -4.89,181.3 -7.99,192.87 -12,205">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-hill" from="northEnd" to="north" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-12,205 -7.99,192.87 -4.89,181.3 -2.62,170 -1.11,158.7 -0.26,147.13 0,135 0,115">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="school" from="south" to="southEnd" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="0,-110 0,-130 0.34,-142.11 1.41,-153.52 3.25,-164.38 5.93,-174.81 9.49,-184.98 14,-195">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-school" from="southEnd" to="south" numLanes="2" priority="2" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="14,-195 9.49,-184.98 5.93,-174.81 3.25,-164.38 1.41,-153.52 0.34,-142.11 0,-130 0,-110">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="mill" from="east" to="millEnd" numLanes="2" priority="4" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="280,0 280,25 279.62,41.65 278.48,57.89 276.57,73.78 273.88,89.38 270.38,104.74 266.08,119.92 260.96,134.99 255,150">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-mill" from="millEnd" to="east" numLanes="2" priority="4" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="255,150 260.96,134.99 266.08,119.92 270.38,104.74 273.88,89.38 276.57,73.78 278.48,57.89 279.62,41.65 280,25 280,0">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="farm" from="east" to="farmEnd" numLanes="2" priority="4" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="280,0 280,-25 280.33,-41.43 281.3,-57.03 282.9,-71.93 285.12,-86.25 287.96,-100.1 291.39,-113.59 295.41,-126.86 300,-140">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="-farm" from="farmEnd" to="east" numLanes="2" priority="4" speed="11.11" width="3.3" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="300,-140 295.41,-126.86 291.39,-113.59 287.96,-100.1 285.12,-86.25 282.9,-71.93 281.3,-57.03 280.33,-41.43 280,-25 280,0">
        <lane index="0" allow="pedestrian" width="2.6"/>
    </edge>
    <edge id="ring0" from="ringE" to="ringN" numLanes="1" priority="5" speed="8.33" width="5" spreadType="center" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-100,0 -100.31,3.91 -101.22,7.73 -102.72,11.35 -104.77,14.69 -107.32,17.68 -110.31,20.23 -113.65,22.28 -117.27,23.78 -121.09,24.69 -125,25"/>
    <edge id="ring1" from="ringN" to="ringW" numLanes="1" priority="5" speed="8.33" width="5" spreadType="center" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-125,25 -128.91,24.69 -132.73,23.78 -136.35,22.28 -139.69,20.23 -142.68,17.68 -145.23,14.69 -147.28,11.35 -148.78,7.73 -149.69,3.91 -150,0"/>
    <edge id="ring2" from="ringW" to="ringS" numLanes="1" priority="5" speed="8.33" width="5" spreadType="center" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-150,0 -149.69,-3.91 -148.78,-7.73 -147.28,-11.35 -145.23,-14.69 -142.68,-17.68 -139.69,-20.23 -136.35,-22.28 -132.73,-23.78 -128.91,-24.69 -125,-25"/>
    <edge id="ring3" from="ringS" to="ringE" numLanes="1" priority="5" speed="8.33" width="5" spreadType="center" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" shape="-125,-25 -121.09,-24.69 -117.27,-23.78 -113.65,-22.28 -110.31,-20.23 -107.32,-17.68 -104.77,-14.69 -102.72,-11.35 -101.22,-7.73 -100.31,-3.91 -100,0"/>
    <roundabout nodes="ringE ringN ringW ringS" edges="ring0 ring1 ring2 ring3"/>
</edges>
