<?xml version="1.0" encoding="UTF-8"?>

<!-- generated on 2026-12-25 10:59:07 by Eclipse SUMO netconvert Version 1.15.0
<configuration xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/netconvertConfiguration.xsd">

    <input>
        <node-files value="town.nod.xml"/>
        <edge-files value="town.edg.xml"/>
    </input>

    <output>
        <output-file value="../town.net.xml"/>
    </output>

    <processing>
        <offset.disable-normalization value="true"/>
    </processing>

    <tls_building>
        <tls.cycle.time value="72"/>
        <tls.allred.time value="4"/>
        <tls.crossing-clearance.time value="7"/>
    </tls_building>

    <junctions>
        <no-turnarounds value="true"/>
        <junctions.corner-detail value="8"/>
        <junctions.internal-link-detail value="8"/>
    </junctions>

    <pedestrian>
        <crossings.guess value="true"/>
    </pedestrian>

    <report>
        <xml-validation value="never"/>
    </report>

</configuration>
-->

<net version="1.9" junctionCornerDetail="8" junctionLinkDetail="8" walkingareas="true" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-260.00,-195.00,300.00,205.00" origBoundary="-260.00,-195.00,300.00,205.00" projParameter="!"/>

    <edge id=":east_0" function="internal">
        <lane id=":east_0_0" index="0" allow="bicycle" speed="8.70" length="12.87" width="1.70" shape="277.55,17.90 277.34,15.13 276.70,12.78 275.63,10.86 274.14,9.37 272.22,8.30 271.10,8.00"/>
        <lane id=":east_0_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="15.56" width="3.30" shape="278.35,17.90 278.12,14.46 277.43,11.56 276.28,9.18 274.68,7.33 272.61,6.01 271.10,5.53"/>
    </edge>
    <edge id=":east_2" function="internal">
        <lane id=":east_2_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="32.50" width="3.30" shape="278.35,17.90 278.35,-14.60"/>
    </edge>
    <edge id=":east_9" function="internal">
        <lane id=":east_9_0" index="0" allow="bicycle" speed="8.70" length="4.05" width="1.70" shape="271.10,8.00 269.87,7.66 267.10,7.45"/>
    </edge>
    <edge id=":east_10" function="internal">
        <lane id=":east_10_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="4.06" width="3.30" shape="271.10,5.53 270.08,5.21 267.10,4.95"/>
    </edge>
    <edge id=":east_3" function="internal">
        <lane id=":east_3_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="32.50" width="3.30" shape="281.65,-14.60 281.65,17.90"/>
    </edge>
    <edge id=":east_4" function="internal">
        <lane id=":east_4_0" index="0" allow="bicycle" speed="11.30" length="12.90" width="1.70" shape="280.85,-14.60 280.57,-8.75 279.73,-3.80 279.07,-1.89"/>
        <lane id=":east_4_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="6.19" width="3.30" shape="281.65,-14.60 281.35,-10.29 280.91,-8.48"/>
    </edge>
    <edge id=":east_11" function="internal">
        <lane id=":east_11_0" index="0" allow="bicycle" speed="11.30" length="16.40" width="1.70" shape="279.07,-1.89 278.32,0.25 276.36,3.40 273.83,5.65 270.75,7.00 267.10,7.45"/>
    </edge>
    <edge id=":east_12" function="internal">
        <lane id=":east_12_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="18.77" width="3.30" shape="280.91,-8.48 280.46,-6.64 278.98,-3.66 276.90,-1.33 274.23,0.32 270.96,1.32 267.10,1.65"/>
    </edge>
    <edge id=":east_6" function="internal">
        <lane id=":east_6_0" index="0" allow="bicycle" speed="8.57" length="16.93" width="1.70" shape="267.10,-4.15 269.87,-4.36 272.22,-5.00 274.14,-6.07 275.63,-7.56 276.70,-9.48 277.34,-11.83 277.55,-14.60"/>
        <lane id=":east_6_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="19.62" width="3.30" shape="267.10,-1.65 270.08,-1.91 272.61,-2.71 274.68,-4.03 276.28,-5.88 277.43,-8.26 278.12,-11.16 278.35,-14.60"/>
    </edge>
    <edge id=":east_8" function="internal">
        <lane id=":east_8_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="27.74" width="3.30" shape="267.10,-1.65 270.96,-1.25 274.23,-0.05 276.90,1.94 278.98,4.73 280.46,8.32 281.35,12.71 281.65,17.90"/>
    </edge>
    <edge id=":east_c0" function="crossing" crossingEdges="mill -mill">
        <lane id=":east_c0_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="283.30,15.90 276.70,15.90"/>
    </edge>
    <edge id=":east_c1" function="crossing" crossingEdges="farm -farm">
        <lane id=":east_c1_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="276.70,-12.60 283.30,-12.60"/>
    </edge>
    <edge id=":east_c2" function="crossing" crossingEdges="-bridge bridge">
        <lane id=":east_c2_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="269.10,8.30 269.10,-5.00"/>
    </edge>
    <edge id=":east_w0" function="walkingarea">
        <lane id=":east_w0_0" index="0" allow="pedestrian" speed="1.00" length="8.37" width="4.00" shape="267.10,8.30 267.10,10.90 274.10,17.90 276.70,17.90 276.58,15.89 276.23,14.11 275.63,12.57 274.80,11.26 273.74,10.20 272.43,9.37 270.89,8.77 269.11,8.42"/>
    </edge>
    <edge id=":east_w1" function="walkingarea">
        <lane id=":east_w1_0" index="0" allow="pedestrian" speed="1.00" length="21.14" width="4.00" shape="283.30,13.90 283.30,17.90 285.90,17.90 285.90,-14.60 283.30,-14.60 283.30,-10.60"/>
    </edge>
    <edge id=":east_w2" function="walkingarea">
        <lane id=":east_w2_0" index="0" allow="pedestrian" speed="1.00" length="8.37" width="4.00" shape="276.70,-14.60 274.10,-14.60 267.10,-7.60 267.10,-5.00 269.11,-5.12 270.89,-5.47 272.43,-6.07 273.74,-6.90 274.80,-7.96 275.63,-9.27 276.23,-10.81 276.58,-12.59"/>
    </edge>
    <edge id=":farmEnd_w0" function="walkingarea">
        <lane id=":farmEnd_w0_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="2.60" shape="303.12,-138.91 305.57,-138.05 294.43,-141.95 296.88,-141.09"/>
    </edge>
    <edge id=":market_0" function="internal">
        <lane id=":market_0_0" index="0" allow="bicycle" speed="9.22" length="15.58" width="1.70" shape="-7.45,17.90 -7.66,14.25 -8.30,11.17 -9.37,8.64 -10.86,6.68 -12.78,5.27 -13.90,4.87"/>
    </edge>
    <edge id=":market_1" function="internal">
        <lane id=":market_1_0" index="0" allow="bicycle" speed="13.89" length="36.00" width="1.70" shape="-7.45,17.90 -7.27,11.04 -6.80,5.57 -6.15,0.99 -5.45,-3.17 -4.80,-7.39 -4.33,-12.14 -4.15,-17.90"/>
    </edge>
    <edge id=":market_2" function="internal">
        <lane id=":market_2_0" index="0" allow="bicycle" speed="12.80" length="20.39" width="1.70" shape="-7.45,17.90 -6.93,12.05 -5.38,7.10 -2.79,3.05 0.62,0.08"/>
    </edge>
    <edge id=":market_3" function="internal">
        <lane id=":market_3_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="8.89" width="3.30" shape="-4.95,17.90 -5.21,13.59 -6.01,9.94 -6.35,9.17"/>
    </edge>
    <edge id=":market_4" function="internal">
        <lane id=":market_4_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="36.00" width="3.30" shape="-4.95,17.90 -4.77,11.04 -4.30,5.57 -3.65,0.99 -2.95,-3.17 -2.30,-7.39 -1.83,-12.14 -1.65,-17.90"/>
    </edge>
    <edge id=":market_5" function="internal">
        <lane id=":market_5_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="7.88" width="3.30" shape="-1.65,17.90 -1.25,12.71 -0.55,10.13"/>
    </edge>
    <edge id=":market_24" function="internal">
        <lane id=":market_24_0" index="0" allow="bicycle" speed="9.22" length="4.09" width="1.70" shape="-13.90,4.87 -15.13,4.43 -17.90,4.15"/>
    </edge>
    <edge id=":market_25" function="internal">
        <lane id=":market_25_0" index="0" allow="bicycle" speed="12.80" length="18.04" width="1.70" shape="0.62,0.08 0.83,-0.10 5.48,-2.35 11.17,-3.70 17.90,-4.15"/>
    </edge>
    <edge id=":market_26" function="internal">
        <lane id=":market_26_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="14.82" width="3.30" shape="-6.35,9.17 -7.33,6.96 -9.18,4.63 -11.56,2.98 -14.46,1.98 -17.90,1.65"/>
    </edge>
    <edge id=":market_27" function="internal">
        <lane id=":market_27_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="23.79" width="3.30" shape="-0.55,10.13 -0.05,8.32 1.94,4.73 4.73,1.94 8.32,-0.05 12.71,-1.25 17.90,-1.65"/>
    </edge>
    <edge id=":market_6" function="internal">
        <lane id=":market_6_0" index="0" allow="bicycle" speed="9.22" length="15.58" width="1.70" shape="17.90,7.45 14.25,7.66 11.17,8.30 8.64,9.37 6.68,10.86 5.27,12.78 4.87,13.90"/>
    </edge>
    <edge id=":market_7" function="internal">
        <lane id=":market_7_0" index="0" allow="bicycle" speed="13.89" length="36.00" width="1.70" shape="17.90,7.45 11.04,7.27 5.57,6.80 0.99,6.15 -3.17,5.45 -7.39,4.80 -12.14,4.33 -17.90,4.15"/>
    </edge>
    <edge id=":market_8" function="internal">
        <lane id=":market_8_0" index="0" allow="bicycle" speed="12.80" length="20.39" width="1.70" shape="17.90,7.45 12.05,6.93 7.10,5.38 3.05,2.79 0.08,-0.62"/>
    </edge>
    <edge id=":market_9" function="internal">
        <lane id=":market_9_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="8.89" width="3.30" shape="17.90,4.95 13.59,5.21 9.94,6.01 9.17,6.35"/>
    </edge>
    <edge id=":market_10" function="internal">
        <lane id=":market_10_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="36.00" width="3.30" shape="17.90,4.95 11.04,4.77 5.57,4.30 0.99,3.65 -3.17,2.95 -7.39,2.30 -12.14,1.83 -17.90,1.65"/>
    </edge>
    <edge id=":market_11" function="internal">
        <lane id=":market_11_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="7.88" width="3.30" shape="17.90,1.65 12.71,1.25 10.13,0.55"/>
    </edge>
    <edge id=":market_28" function="internal">
        <lane id=":market_28_0" index="0" allow="bicycle" speed="9.22" length="4.09" width="1.70" shape="4.87,13.90 4.43,15.13 4.15,17.90"/>
    </edge>
    <edge id=":market_29" function="internal">
        <lane id=":market_29_0" index="0" allow="bicycle" speed="12.80" length="18.04" width="1.70" shape="0.08,-0.62 -0.10,-0.83 -2.35,-5.48 -3.70,-11.17 -4.15,-17.90"/>
    </edge>
    <edge id=":market_30" function="internal">
        <lane id=":market_30_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="14.82" width="3.30" shape="9.17,6.35 6.96,7.33 4.63,9.18 2.98,11.56 1.98,14.46 1.65,17.90"/>
    </edge>
    <edge id=":market_31" function="internal">
        <lane id=":market_31_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="23.79" width="3.30" shape="10.13,0.55 8.32,0.05 4.73,-1.94 1.94,-4.73 -0.05,-8.32 -1.25,-12.71 -1.65,-17.90"/>
    </edge>
    <edge id=":market_12" function="internal">
        <lane id=":market_12_0" index="0" allow="bicycle" speed="9.22" length="15.58" width="1.70" shape="7.45,-17.90 7.66,-14.25 8.30,-11.17 9.37,-8.64 10.86,-6.68 12.78,-5.27 13.90,-4.87"/>
    </edge>
    <edge id=":market_13" function="internal">
        <lane id=":market_13_0" index="0" allow="bicycle" speed="13.89" length="36.00" width="1.70" shape="7.45,-17.90 7.27,-11.04 6.80,-5.57 6.15,-0.99 5.45,3.17 4.80,7.39 4.33,12.14 4.15,17.90"/>
    </edge>
    <edge id=":market_14" function="internal">
        <lane id=":market_14_0" index="0" allow="bicycle" speed="12.80" length="20.39" width="1.70" shape="7.45,-17.90 6.93,-12.05 5.38,-7.10 2.79,-3.05 -0.62,-0.08"/>
    </edge>
    <edge id=":market_15" function="internal">
        <lane id=":market_15_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="8.89" width="3.30" shape="4.95,-17.90 5.21,-13.59 6.01,-9.94 6.35,-9.17"/>
    </edge>
    <edge id=":market_16" function="internal">
        <lane id=":market_16_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="36.00" width="3.30" shape="4.95,-17.90 4.77,-11.04 4.30,-5.57 3.65,-0.99 2.95,3.17 2.30,7.39 1.83,12.14 1.65,17.90"/>
    </edge>
    <edge id=":market_17" function="internal">
        <lane id=":market_17_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="7.88" width="3.30" shape="1.65,-17.90 1.25,-12.71 0.55,-10.13"/>
    </edge>
    <edge id=":market_32" function="internal">
        <lane id=":market_32_0" index="0" allow="bicycle" speed="9.22" length="4.09" width="1.70" shape="13.90,-4.87 15.13,-4.43 17.90,-4.15"/>
    </edge>
    <edge id=":market_33" function="internal">
        <lane id=":market_33_0" index="0" allow="bicycle" speed="12.80" length="18.04" width="1.70" shape="-0.62,-0.08 -0.83,0.10 -5.48,2.35 -11.17,3.70 -17.90,4.15"/>
    </edge>
    <edge id=":market_34" function="internal">
        <lane id=":market_34_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="14.82" width="3.30" shape="6.35,-9.17 7.33,-6.96 9.18,-4.63 11.56,-2.98 14.46,-1.98 17.90,-1.65"/>
    </edge>
    <edge id=":market_35" function="internal">
        <lane id=":market_35_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="23.79" width="3.30" shape="0.55,-10.13 0.05,-8.32 -1.94,-4.73 -4.73,-1.94 -8.32,0.05 -12.71,1.25 -17.90,1.65"/>
    </edge>
    <edge id=":market_18" function="internal">
        <lane id=":market_18_0" index="0" allow="bicycle" speed="9.22" length="15.58" width="1.70" shape="-17.90,-7.45 -14.25,-7.66 -11.17,-8.30 -8.64,-9.37 -6.68,-10.86 -5.27,-12.78 -4.87,-13.90"/>
    </edge>
    <edge id=":market_19" function="internal">
        <lane id=":market_19_0" index="0" allow="bicycle" speed="13.89" length="36.00" width="1.70" shape="-17.90,-7.45 -11.04,-7.27 -5.57,-6.80 -0.99,-6.15 3.17,-5.45 7.39,-4.80 12.14,-4.33 17.90,-4.15"/>
    </edge>
    <edge id=":market_20" function="internal">
        <lane id=":market_20_0" index="0" allow="bicycle" speed="12.80" length="20.39" width="1.70" shape="-17.90,-7.45 -12.05,-6.93 -7.10,-5.38 -3.05,-2.79 -0.08,0.62"/>
    </edge>
    <edge id=":market_21" function="internal">
        <lane id=":market_21_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="8.89" width="3.30" shape="-17.90,-4.95 -13.59,-5.21 -9.94,-6.01 -9.17,-6.35"/>
    </edge>
    <edge id=":market_22" function="internal">
        <lane id=":market_22_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="36.00" width="3.30" shape="-17.90,-4.95 -11.04,-4.77 -5.57,-4.30 -0.99,-3.65 3.17,-2.95 7.39,-2.30 12.14,-1.83 17.90,-1.65"/>
    </edge>
    <edge id=":market_23" function="internal">
        <lane id=":market_23_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="7.88" width="3.30" shape="-17.90,-1.65 -12.71,-1.25 -10.13,-0.55"/>
    </edge>
    <edge id=":market_36" function="internal">
        <lane id=":market_36_0" index="0" allow="bicycle" speed="9.22" length="4.09" width="1.70" shape="-4.87,-13.90 -4.43,-15.13 -4.15,-17.90"/>
    </edge>
    <edge id=":market_37" function="internal">
        <lane id=":market_37_0" index="0" allow="bicycle" speed="12.80" length="18.04" width="1.70" shape="-0.08,0.62 0.10,0.83 2.35,5.48 3.70,11.17 4.15,17.90"/>
    </edge>
    <edge id=":market_38" function="internal">
        <lane id=":market_38_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.21" length="14.82" width="3.30" shape="-9.17,-6.35 -6.96,-7.33 -4.63,-9.18 -2.98,-11.56 -1.98,-14.46 -1.65,-17.90"/>
    </edge>
    <edge id=":market_39" function="internal">
        <lane id=":market_39_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.73" length="23.79" width="3.30" shape="-10.13,-0.55 -8.32,-0.05 -4.73,1.94 -1.94,4.73 0.05,8.32 1.25,12.71 1.65,17.90"/>
    </edge>
    <edge id=":market_c0" function="crossing" crossingEdges="church -church">
        <lane id=":market_c0_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="5.00,15.90 -8.30,15.90"/>
    </edge>
    <edge id=":market_c1" function="crossing" crossingEdges="bridge -bridge">
        <lane id=":market_c1_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="15.90,-5.00 15.90,8.30"/>
    </edge>
    <edge id=":market_c2" function="crossing" crossingEdges="station -station">
        <lane id=":market_c2_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="-5.00,-15.90 8.30,-15.90"/>
    </edge>
    <edge id=":market_c3" function="crossing" crossingEdges="high -high">
        <lane id=":market_c3_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="-15.90,5.00 -15.90,-8.30"/>
    </edge>
    <edge id=":market_w0" function="walkingarea">
        <lane id=":market_w0_0" index="0" allow="pedestrian" speed="1.00" length="10.04" width="4.00" shape="-17.90,5.00 -17.90,7.60 -10.90,17.90 -8.30,17.90 -8.42,15.19 -8.77,12.80 -9.37,10.73 -10.20,8.98 -11.26,7.55 -12.57,6.43 -14.11,5.64 -15.89,5.16"/>
    </edge>
    <edge id=":market_w1" function="walkingarea">
        <lane id=":market_w1_0" index="0" allow="pedestrian" speed="1.00" length="10.04" width="4.00" shape="5.00,17.90 7.60,17.90 17.90,10.90 17.90,8.30 15.19,8.42 12.80,8.77 10.73,9.37 8.98,10.20 7.55,11.26 6.43,12.57 5.64,14.11 5.16,15.89"/>
    </edge>
    <edge id=":market_w2" function="walkingarea">
        <lane id=":market_w2_0" index="0" allow="pedestrian" speed="1.00" length="10.04" width="4.00" shape="17.90,-5.00 17.90,-7.60 10.90,-17.90 8.30,-17.90 8.42,-15.19 8.77,-12.80 9.37,-10.73 10.20,-8.98 11.26,-7.55 12.57,-6.43 14.11,-5.64 15.89,-5.16"/>
    </edge>
    <edge id=":market_w3" function="walkingarea">
        <lane id=":market_w3_0" index="0" allow="pedestrian" speed="1.00" length="10.04" width="4.00" shape="-5.00,-17.90 -7.60,-17.90 -17.90,-10.90 -17.90,-8.30 -15.19,-8.42 -12.80,-8.77 -10.73,-9.37 -8.98,-10.20 -7.55,-11.26 -6.43,-12.57 -5.64,-14.11 -5.16,-15.89"/>
    </edge>
    <edge id=":millEnd_w0" function="walkingarea">
        <lane id=":millEnd_w0_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="2.60" shape="251.93,148.78 249.52,147.82 260.48,152.18 258.07,151.22"/>
    </edge>
    <edge id=":north_0" function="internal">
        <lane id=":north_0_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.94" length="18.41" width="3.30" shape="-1.65,127.90 -1.98,124.92 -2.98,122.39 -4.63,120.32 -6.96,118.72 -9.94,117.57 -13.59,116.88 -13.90,116.86"/>
    </edge>
    <edge id=":north_1" function="internal">
        <lane id=":north_1_0" index="0" allow="bicycle" speed="12.50" length="26.11" width="1.70" shape="-2.45,127.90 -2.73,124.01 -3.44,120.71 -4.42,117.68 -5.48,114.62 -6.46,111.21 -7.17,107.14 -7.45,102.10"/>
        <lane id=":north_1_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="12.50" length="26.11" width="3.30" shape="-1.65,127.90 -1.65,102.10"/>
    </edge>
    <edge id=":north_3" function="internal">
        <lane id=":north_3_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="5.25" width="3.30" shape="-1.65,127.90 -1.32,124.04 -0.92,122.72"/>
    </edge>
    <edge id=":north_17" function="internal">
        <lane id=":north_17_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.94" length="4.01" width="3.30" shape="-13.90,116.86 -17.90,116.65"/>
    </edge>
    <edge id=":north_18" function="internal">
        <lane id=":north_18_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="19.71" width="3.30" shape="-0.92,122.72 -0.32,120.77 1.33,118.10 3.66,116.02 6.64,114.54 10.29,113.65 14.60,113.35"/>
    </edge>
    <edge id=":north_4" function="internal">
        <lane id=":north_4_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="15.56" width="3.30" shape="14.60,116.65 11.16,116.88 8.26,117.57 5.88,118.72 4.03,120.32 2.71,122.39 2.23,123.90"/>
    </edge>
    <edge id=":north_5" function="internal">
        <lane id=":north_5_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="32.50" width="3.30" shape="14.60,116.65 -17.90,116.65"/>
    </edge>
    <edge id=":north_6" function="internal">
        <lane id=":north_6_0" index="0" allow="bicycle" speed="11.30" length="12.90" width="1.70" shape="14.60,115.85 8.75,115.57 3.80,114.73 1.89,114.07"/>
        <lane id=":north_6_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="6.19" width="3.30" shape="14.60,116.65 10.29,116.35 8.48,115.91"/>
    </edge>
    <edge id=":north_19" function="internal">
        <lane id=":north_19_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="4.06" width="3.30" shape="2.23,123.90 1.91,124.92 1.65,127.90"/>
    </edge>
    <edge id=":north_20" function="internal">
        <lane id=":north_20_0" index="0" allow="bicycle" speed="11.30" length="16.40" width="1.70" shape="1.89,114.07 -0.25,113.32 -3.40,111.36 -5.65,108.83 -7.00,105.75 -7.45,102.10"/>
    </edge>
    <edge id=":north_21" function="internal">
        <lane id=":north_21_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="18.77" width="3.30" shape="8.48,115.91 6.64,115.46 3.66,113.98 1.33,111.90 -0.32,109.23 -1.32,105.96 -1.65,102.10"/>
    </edge>
    <edge id=":north_8" function="internal">
        <lane id=":north_8_0" index="0" allow="bicycle" speed="8.57" length="12.87" width="1.70" shape="4.15,102.10 4.36,104.87 5.00,107.22 6.07,109.14 7.56,110.63 9.48,111.70 10.60,112.00"/>
    </edge>
    <edge id=":north_9" function="internal">
        <lane id=":north_9_0" index="0" allow="bicycle" speed="12.50" length="25.86" width="1.70" shape="4.15,102.10 2.45,127.90"/>
    </edge>
    <edge id=":north_10" function="internal">
        <lane id=":north_10_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="6.33" width="3.30" shape="1.65,102.10 1.91,105.08 2.71,107.61 3.08,108.19"/>
    </edge>
    <edge id=":north_11" function="internal">
        <lane id=":north_11_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="12.50" length="25.80" width="3.30" shape="1.65,102.10 1.65,127.90"/>
    </edge>
    <edge id=":north_12" function="internal">
        <lane id=":north_12_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="4.84" width="3.30" shape="1.65,102.10 1.25,105.96 0.92,106.86"/>
    </edge>
    <edge id=":north_22" function="internal">
        <lane id=":north_22_0" index="0" allow="bicycle" speed="8.57" length="4.05" width="1.70" shape="10.60,112.00 11.83,112.34 14.60,112.55"/>
    </edge>
    <edge id=":north_23" function="internal">
        <lane id=":north_23_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="13.28" width="3.30" shape="3.08,108.19 4.03,109.68 5.88,111.28 8.26,112.43 11.16,113.12 14.60,113.35"/>
    </edge>
    <edge id=":north_24" function="internal">
        <lane id=":north_24_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="22.90" width="3.30" shape="0.92,106.86 0.05,109.23 -1.94,111.90 -4.73,113.98 -8.32,115.46 -12.71,116.35 -17.90,116.65"/>
    </edge>
    <edge id=":north_13" function="internal">
        <lane id=":north_13_0" index="0" allow="bicycle" speed="8.70" length="12.87" width="1.70" shape="-17.90,112.55 -15.13,112.34 -12.78,111.70 -10.86,110.63 -9.37,109.14 -8.30,107.22 -8.00,106.10"/>
        <lane id=":north_13_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="15.56" width="3.30" shape="-17.90,113.35 -14.46,113.12 -11.56,112.43 -9.18,111.28 -7.33,109.68 -6.01,107.61 -5.53,106.10"/>
    </edge>
    <edge id=":north_15" function="internal">
        <lane id=":north_15_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="32.50" width="3.30" shape="-17.90,113.35 14.60,113.35"/>
    </edge>
    <edge id=":north_16" function="internal">
        <lane id=":north_16_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="7.43" width="3.30" shape="-17.90,113.35 -12.71,113.65 -10.52,114.09"/>
    </edge>
    <edge id=":north_25" function="internal">
        <lane id=":north_25_0" index="0" allow="bicycle" speed="8.70" length="4.05" width="1.70" shape="-8.00,106.10 -7.66,104.87 -7.45,102.10"/>
    </edge>
    <edge id=":north_26" function="internal">
        <lane id=":north_26_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="4.06" width="3.30" shape="-5.53,106.10 -5.21,105.08 -4.95,102.10"/>
    </edge>
    <edge id=":north_27" function="internal">
        <lane id=":north_27_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="20.30" width="3.30" shape="-10.52,114.09 -8.32,114.54 -4.73,116.02 -1.94,118.10 0.05,120.77 1.25,124.04 1.65,127.90"/>
    </edge>
    <edge id=":north_c0" function="crossing" crossingEdges="hill -hill">
        <lane id=":north_c0_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="3.30,125.90 -3.30,125.90"/>
    </edge>
    <edge id=":north_c1" function="crossing" crossingEdges="quay -quay">
        <lane id=":north_c1_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="12.60,111.70 12.60,118.30"/>
    </edge>
    <edge id=":north_c2" function="crossing" crossingEdges="-church church">
        <lane id=":north_c2_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="-8.30,104.10 5.00,104.10"/>
    </edge>
    <edge id=":north_c3" function="crossing" crossingEdges="crescent -crescent">
        <lane id=":north_c3_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="-15.90,118.30 -15.90,111.70"/>
    </edge>
    <edge id=":north_w0" function="walkingarea">
        <lane id=":north_w0_0" index="0" allow="pedestrian" speed="1.00" length="10.98" width="4.00" shape="-17.90,118.30 -17.90,120.90 -5.90,127.90 -3.30,127.90 -3.48,125.89 -4.02,124.11 -4.92,122.57 -6.18,121.26 -7.81,120.20 -9.79,119.37 -12.13,118.77 -14.84,118.42"/>
    </edge>
    <edge id=":north_w1" function="walkingarea">
        <lane id=":north_w1_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="4.00" shape="3.30,127.90 5.90,127.90 14.60,120.90 14.60,118.30 12.23,118.42 10.14,118.77 8.32,119.37 6.79,120.20 5.53,121.26 4.56,122.57 3.86,124.11 3.44,125.89"/>
    </edge>
    <edge id=":north_w2" function="walkingarea">
        <lane id=":north_w2_0" index="0" allow="pedestrian" speed="1.00" length="8.37" width="4.00" shape="14.60,111.70 14.60,109.10 7.60,102.10 5.00,102.10 5.12,104.11 5.47,105.89 6.07,107.43 6.90,108.74 7.96,109.80 9.27,110.63 10.81,111.23 12.59,111.58"/>
    </edge>
    <edge id=":north_w3" function="walkingarea">
        <lane id=":north_w3_0" index="0" allow="pedestrian" speed="1.00" length="8.37" width="4.00" shape="-8.30,102.10 -10.90,102.10 -17.90,109.10 -17.90,111.70 -15.89,111.58 -14.11,111.23 -12.57,110.63 -11.26,109.80 -10.20,108.74 -9.37,107.43 -8.77,105.89 -8.42,104.11"/>
    </edge>
    <edge id=":northEnd_w0" function="walkingarea">
        <lane id=":northEnd_w0_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="2.60" shape="-15.13,203.96 -17.60,203.15 -6.40,206.85 -8.87,206.04"/>
    </edge>
    <edge id=":ringE_0" function="internal">
        <lane id=":ringE_0_0" index="0" allow="bicycle" speed="8.06" length="10.44" width="1.70" shape="-94.62,4.15 -95.57,4.30 -96.51,4.77 -97.44,5.54 -98.36,6.62 -99.28,8.01 -100.19,9.71 -101.09,11.72"/>
        <lane id=":ringE_0_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.07" length="12.95" width="5.00" shape="-94.62,1.65 -95.78,1.84 -96.94,2.42 -98.09,3.38 -99.23,4.73 -100.36,6.47 -101.49,8.59 -102.61,11.09"/>
    </edge>
    <edge id=":ringE_2" function="internal">
        <lane id=":ringE_2_0" index="0" allow="bicycle" speed="9.57" length="7.13" width="1.70" shape="-103.00,-14.97 -101.70,-12.97 -100.44,-11.29 -99.20,-9.90 -98.62,-9.38"/>
        <lane id=":ringE_2_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.36" length="9.37" width="3.30" shape="-104.41,-14.11 -102.84,-11.68 -101.32,-9.62 -99.86,-7.94 -98.62,-6.78"/>
        <lane id=":ringE_2_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.10" length="10.46" width="3.30" shape="-104.41,-14.11 -102.34,-10.80 -100.49,-8.00 -98.87,-5.72 -98.62,-5.40"/>
    </edge>
    <edge id=":ringE_5" function="internal">
        <lane id=":ringE_5_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="26.29" width="5.00" shape="-104.41,-14.11 -102.59,-10.68 -101.28,-7.19 -100.50,-3.65 -100.25,-0.05 -100.51,3.61 -101.30,7.32 -102.61,11.09"/>
    </edge>
    <edge id=":ringE_6" function="internal">
        <lane id=":ringE_6_0" index="0" allow="bicycle" speed="9.57" length="4.54" width="1.70" shape="-98.62,-9.38 -98.01,-8.83 -96.84,-8.06 -95.71,-7.60 -94.62,-7.45"/>
    </edge>
    <edge id=":ringE_7" function="internal">
        <lane id=":ringE_7_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.36" length="4.48" width="3.30" shape="-98.62,-6.78 -98.46,-6.63 -97.12,-5.70 -95.84,-5.14 -94.62,-4.95"/>
    </edge>
    <edge id=":ringE_8" function="internal">
        <lane id=":ringE_8_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.10" length="5.58" width="3.30" shape="-98.62,-5.40 -97.47,-3.94 -96.29,-2.67 -95.34,-1.90 -94.62,-1.65"/>
    </edge>
    <edge id=":ringE_c0" function="crossing" crossingEdges="-high high">
        <lane id=":ringE_c0_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="-96.62,-8.30 -96.62,5.00"/>
    </edge>
    <edge id=":ringE_w0" function="walkingarea">
        <lane id=":ringE_w0_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-94.62,7.60 -94.62,5.00 -95.24,5.09 -95.86,5.35 -96.48,5.78 -97.11,6.39 -97.74,7.17 -98.37,8.13 -99.01,9.26 -99.66,10.57"/>
    </edge>
    <edge id=":ringE_w1" function="walkingarea">
        <lane id=":ringE_w1_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-94.62,-8.30 -94.62,-10.90 -101.32,-13.92 -100.39,-12.60 -99.49,-11.46 -98.61,-10.50 -97.76,-9.71 -96.94,-9.09 -96.14,-8.65 -95.36,-8.39"/>
    </edge>
    <edge id=":ringN_0" function="internal">
        <lane id=":ringN_0_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.63" length="11.65" width="5.00" shape="-126.65,30.79 -126.81,29.53 -127.29,28.32 -128.09,27.17 -129.21,26.06 -130.65,25.01 -132.41,24.00 -134.50,23.05"/>
    </edge>
    <edge id=":ringN_1" function="internal">
        <lane id=":ringN_1_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.76" length="7.13" width="3.30" shape="-115.50,23.05 -117.59,24.00 -119.35,25.01 -120.79,26.06 -121.52,26.79"/>
    </edge>
    <edge id=":ringN_2" function="internal">
        <lane id=":ringN_2_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="19.51" width="5.00" shape="-115.50,23.05 -118.22,24.01 -120.93,24.65 -123.64,24.98 -126.36,24.98 -129.07,24.65 -131.78,24.01 -134.50,23.05"/>
    </edge>
    <edge id=":ringN_3" function="internal">
        <lane id=":ringN_3_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.76" length="4.51" width="3.30" shape="-121.52,26.79 -121.91,27.17 -122.71,28.32 -123.19,29.53 -123.35,30.79"/>
    </edge>
    <edge id=":ringN_c0" function="crossing" crossingEdges="-crescent crescent">
        <lane id=":ringN_c0_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="-121.70,28.79 -128.30,28.79"/>
    </edge>
    <edge id=":ringN_w0" function="walkingarea">
        <lane id=":ringN_w0_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-130.90,30.79 -128.30,30.79 -128.39,30.23 -128.65,29.67 -129.09,29.09 -129.71,28.50 -130.51,27.89 -131.48,27.28 -132.63,26.65 -133.95,26.01"/>
    </edge>
    <edge id=":ringN_w1" function="walkingarea">
        <lane id=":ringN_w1_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-121.70,30.79 -119.10,30.79 -116.05,26.01 -117.37,26.65 -118.52,27.28 -119.49,27.89 -120.29,28.50 -120.91,29.09 -121.35,29.67 -121.61,30.23"/>
    </edge>
    <edge id=":ringS_0" function="internal">
        <lane id=":ringS_0_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.63" length="11.65" width="5.00" shape="-123.35,-30.79 -123.19,-29.53 -122.71,-28.32 -121.91,-27.17 -120.79,-26.06 -119.35,-25.01 -117.59,-24.00 -115.50,-23.05"/>
    </edge>
    <edge id=":ringS_1" function="internal">
        <lane id=":ringS_1_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.76" length="7.13" width="3.30" shape="-134.50,-23.05 -132.41,-24.00 -130.65,-25.01 -129.21,-26.06 -128.48,-26.79"/>
    </edge>
    <edge id=":ringS_2" function="internal">
        <lane id=":ringS_2_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="19.51" width="5.00" shape="-134.50,-23.05 -131.78,-24.01 -129.07,-24.65 -126.36,-24.98 -123.64,-24.98 -120.93,-24.65 -118.22,-24.01 -115.50,-23.05"/>
    </edge>
    <edge id=":ringS_3" function="internal">
        <lane id=":ringS_3_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.76" length="4.51" width="3.30" shape="-128.48,-26.79 -128.09,-27.17 -127.29,-28.32 -126.81,-29.53 -126.65,-30.79"/>
    </edge>
    <edge id=":ringS_c0" function="crossing" crossingEdges="-park park">
        <lane id=":ringS_c0_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="-128.30,-28.79 -121.70,-28.79"/>
    </edge>
    <edge id=":ringS_w0" function="walkingarea">
        <lane id=":ringS_w0_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-119.10,-30.79 -121.70,-30.79 -121.61,-30.23 -121.35,-29.67 -120.91,-29.09 -120.29,-28.50 -119.49,-27.89 -118.52,-27.28 -117.37,-26.65 -116.05,-26.01"/>
    </edge>
    <edge id=":ringS_w1" function="walkingarea">
        <lane id=":ringS_w1_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-128.30,-30.79 -130.90,-30.79 -133.95,-26.01 -132.63,-26.65 -131.48,-27.28 -130.51,-27.89 -129.71,-28.50 -129.09,-29.09 -128.65,-29.67 -128.39,-30.23"/>
    </edge>
    <edge id=":ringW_0" function="internal">
        <lane id=":ringW_0_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.76" length="7.13" width="3.30" shape="-148.05,9.50 -149.00,7.41 -150.01,5.65 -151.06,4.21 -151.79,3.48"/>
    </edge>
    <edge id=":ringW_1" function="internal">
        <lane id=":ringW_1_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="19.51" width="5.00" shape="-148.05,9.50 -149.01,6.78 -149.65,4.07 -149.98,1.36 -149.98,-1.36 -149.65,-4.07 -149.01,-6.78 -148.05,-9.50"/>
    </edge>
    <edge id=":ringW_3" function="internal">
        <lane id=":ringW_3_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.76" length="4.51" width="3.30" shape="-151.79,3.48 -152.17,3.09 -153.32,2.29 -154.53,1.81 -155.79,1.65"/>
    </edge>
    <edge id=":ringW_2" function="internal">
        <lane id=":ringW_2_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.63" length="11.65" width="5.00" shape="-155.79,-1.65 -154.53,-1.81 -153.32,-2.29 -152.17,-3.09 -151.06,-4.21 -150.01,-5.65 -149.00,-7.41 -148.05,-9.50"/>
    </edge>
    <edge id=":ringW_c0" function="crossing" crossingEdges="west -west">
        <lane id=":ringW_c0_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="-153.79,3.30 -153.79,-3.30"/>
    </edge>
    <edge id=":ringW_w0" function="walkingarea">
        <lane id=":ringW_w0_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-155.79,-5.90 -155.79,-3.30 -155.23,-3.39 -154.67,-3.65 -154.09,-4.09 -153.50,-4.71 -152.89,-5.51 -152.28,-6.48 -151.65,-7.63 -151.01,-8.95"/>
    </edge>
    <edge id=":ringW_w1" function="walkingarea">
        <lane id=":ringW_w1_0" index="0" allow="pedestrian" speed="1.00" length="2.39" width="4.00" shape="-155.79,3.30 -155.79,5.90 -151.01,8.95 -151.65,7.63 -152.28,6.48 -152.89,5.51 -153.50,4.71 -154.09,4.09 -154.67,3.65 -155.23,3.39"/>
    </edge>
    <edge id=":south_0" function="internal">
        <lane id=":south_0_0" index="0" allow="bicycle" speed="8.57" length="12.87" width="1.70" shape="-4.15,-97.10 -4.36,-99.87 -5.00,-102.22 -6.07,-104.14 -7.56,-105.63 -9.48,-106.70 -10.60,-107.00"/>
    </edge>
    <edge id=":south_1" function="internal">
        <lane id=":south_1_0" index="0" allow="bicycle" speed="12.50" length="25.86" width="1.70" shape="-4.15,-97.10 -2.45,-122.90"/>
    </edge>
    <edge id=":south_2" function="internal">
        <lane id=":south_2_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="6.33" width="3.30" shape="-1.65,-97.10 -1.91,-100.08 -2.71,-102.61 -3.08,-103.19"/>
    </edge>
    <edge id=":south_3" function="internal">
        <lane id=":south_3_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="12.50" length="25.80" width="3.30" shape="-1.65,-97.10 -1.65,-122.90"/>
    </edge>
    <edge id=":south_4" function="internal">
        <lane id=":south_4_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="4.84" width="3.30" shape="-1.65,-97.10 -1.25,-100.96 -0.92,-101.86"/>
    </edge>
    <edge id=":south_17" function="internal">
        <lane id=":south_17_0" index="0" allow="bicycle" speed="8.57" length="4.05" width="1.70" shape="-10.60,-107.00 -11.83,-107.34 -14.60,-107.55"/>
    </edge>
    <edge id=":south_18" function="internal">
        <lane id=":south_18_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="13.28" width="3.30" shape="-3.08,-103.19 -4.03,-104.68 -5.88,-106.28 -8.26,-107.43 -11.16,-108.12 -14.60,-108.35"/>
    </edge>
    <edge id=":south_19" function="internal">
        <lane id=":south_19_0" index="0" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="22.90" width="3.30" shape="-0.92,-101.86 -0.05,-104.23 1.94,-106.90 4.73,-108.98 8.32,-110.46 12.71,-111.35 17.90,-111.65"/>
    </edge>
    <edge id=":south_5" function="internal">
        <lane id=":south_5_0" index="0" allow="bicycle" speed="8.70" length="16.93" width="1.70" shape="17.90,-107.55 15.13,-107.34 12.78,-106.70 10.86,-105.63 9.37,-104.14 8.30,-102.22 7.66,-99.87 7.45,-97.10"/>
        <lane id=":south_5_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="19.62" width="3.30" shape="17.90,-108.35 14.46,-108.12 11.56,-107.43 9.18,-106.28 7.33,-104.68 6.01,-102.61 5.21,-100.08 4.95,-97.10"/>
    </edge>
    <edge id=":south_7" function="internal">
        <lane id=":south_7_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="32.50" width="3.30" shape="17.90,-108.35 -14.60,-108.35"/>
    </edge>
    <edge id=":south_8" function="internal">
        <lane id=":south_8_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.00" length="27.74" width="3.30" shape="17.90,-108.35 12.71,-108.65 8.32,-109.54 4.73,-111.02 1.94,-113.10 -0.05,-115.77 -1.25,-119.04 -1.65,-122.90"/>
    </edge>
    <edge id=":south_9" function="internal">
        <lane id=":south_9_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.94" length="18.41" width="3.30" shape="1.65,-122.90 1.98,-119.92 2.98,-117.39 4.63,-115.32 6.96,-113.72 9.94,-112.57 13.59,-111.88 13.90,-111.86"/>
    </edge>
    <edge id=":south_10" function="internal">
        <lane id=":south_10_0" index="0" allow="bicycle" speed="12.50" length="26.11" width="1.70" shape="2.45,-122.90 2.73,-119.01 3.44,-115.71 4.42,-112.68 5.48,-109.62 6.46,-106.21 7.17,-102.14 7.45,-97.10"/>
        <lane id=":south_10_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="12.50" length="26.11" width="3.30" shape="1.65,-122.90 1.65,-97.10"/>
    </edge>
    <edge id=":south_12" function="internal">
        <lane id=":south_12_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="5.25" width="3.30" shape="1.65,-122.90 1.32,-119.04 0.92,-117.72"/>
    </edge>
    <edge id=":south_20" function="internal">
        <lane id=":south_20_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.94" length="4.01" width="3.30" shape="13.90,-111.86 17.90,-111.65"/>
    </edge>
    <edge id=":south_21" function="internal">
        <lane id=":south_21_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="19.71" width="3.30" shape="0.92,-117.72 0.32,-115.77 -1.33,-113.10 -3.66,-111.02 -6.64,-109.54 -10.29,-108.65 -14.60,-108.35"/>
    </edge>
    <edge id=":south_13" function="internal">
        <lane id=":south_13_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="9.33" length="19.62" width="3.30" shape="-14.60,-111.65 -11.16,-111.88 -8.26,-112.57 -5.88,-113.72 -4.03,-115.32 -2.71,-117.39 -1.91,-119.92 -1.65,-122.90"/>
    </edge>
    <edge id=":south_14" function="internal">
        <lane id=":south_14_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="32.50" width="3.30" shape="-14.60,-111.65 17.90,-111.65"/>
    </edge>
    <edge id=":south_15" function="internal">
        <lane id=":south_15_0" index="0" allow="bicycle" speed="11.30" length="29.30" width="1.70" shape="-14.60,-110.85 -8.75,-110.57 -3.80,-109.73 0.25,-108.32 3.40,-106.36 5.65,-103.83 7.00,-100.75 7.45,-97.10"/>
        <lane id=":south_15_1" index="1" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="10.46" length="24.96" width="3.30" shape="-14.60,-111.65 -10.29,-111.35 -6.64,-110.46 -3.66,-108.98 -1.33,-106.90 0.32,-104.23 1.32,-100.96 1.65,-97.10"/>
    </edge>
    <edge id=":south_c0" function="crossing" crossingEdges="-station station">
        <lane id=":south_c0_0" index="0" allow="pedestrian" speed="1.00" length="13.30" width="4.00" shape="8.30,-99.10 -5.00,-99.10"/>
    </edge>
    <edge id=":south_c1" function="crossing" crossingEdges="-quay quay">
        <lane id=":south_c1_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="15.90,-113.30 15.90,-106.70"/>
    </edge>
    <edge id=":south_c2" function="crossing" crossingEdges="school -school">
        <lane id=":south_c2_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="-3.30,-120.90 3.30,-120.90"/>
    </edge>
    <edge id=":south_c3" function="crossing" crossingEdges="park -park">
        <lane id=":south_c3_0" index="0" allow="pedestrian" speed="1.00" length="6.60" width="4.00" shape="-12.60,-106.70 -12.60,-113.30"/>
    </edge>
    <edge id=":south_w0" function="walkingarea">
        <lane id=":south_w0_0" index="0" allow="pedestrian" speed="1.00" length="8.37" width="4.00" shape="-14.60,-106.70 -14.60,-104.10 -7.60,-97.10 -5.00,-97.10 -5.12,-99.11 -5.47,-100.89 -6.07,-102.43 -6.90,-103.74 -7.96,-104.80 -9.27,-105.63 -10.81,-106.23 -12.59,-106.58"/>
    </edge>
    <edge id=":south_w1" function="walkingarea">
        <lane id=":south_w1_0" index="0" allow="pedestrian" speed="1.00" length="8.37" width="4.00" shape="8.30,-97.10 10.90,-97.10 17.90,-104.10 17.90,-106.70 15.89,-106.58 14.11,-106.23 12.57,-105.63 11.26,-104.80 10.20,-103.74 9.37,-102.43 8.77,-100.89 8.42,-99.11"/>
    </edge>
    <edge id=":south_w2" function="walkingarea">
        <lane id=":south_w2_0" index="0" allow="pedestrian" speed="1.00" length="10.98" width="4.00" shape="17.90,-113.30 17.90,-115.90 5.90,-122.90 3.30,-122.90 3.48,-120.89 4.02,-119.11 4.92,-117.57 6.18,-116.26 7.81,-115.20 9.79,-114.37 12.13,-113.77 14.84,-113.42"/>
    </edge>
    <edge id=":south_w3" function="walkingarea">
        <lane id=":south_w3_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="4.00" shape="-3.30,-122.90 -5.90,-122.90 -14.60,-115.90 -14.60,-113.30 -12.23,-113.42 -10.14,-113.77 -8.32,-114.37 -6.79,-115.20 -5.53,-116.26 -4.56,-117.57 -3.86,-119.11 -3.44,-120.89"/>
    </edge>
    <edge id=":southEnd_w0" function="walkingarea">
        <lane id=":southEnd_w0_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="2.60" shape="17.01,-193.65 19.38,-192.58 8.62,-197.42 10.99,-196.35"/>
    </edge>
    <edge id=":westEnd_w0" function="walkingarea">
        <lane id=":westEnd_w0_0" index="0" allow="pedestrian" speed="1.00" length="9.20" width="2.60" shape="-261.40,22.01 -262.51,19.66 -257.49,30.34 -258.60,27.99"/>
    </edge>

    <edge id="-bridge" from="east" to="market" priority="3" shape="280.00,0.00 258.00,0.00 250.00,0.00,0.11 242.00,0.00,0.43 234.00,0.00,0.97 226.00,0.00,1.61 218.00,0.00,2.26 210.00,0.00,2.90 202.00,0.00,3.54 194.00,0.00,4.19 186.00,0.00,4.83 178.00,0.00,5.37 170.00,0.00,5.69 162.00,0.00,5.80 118.00,0.00,5.80 110.00,0.00,5.69 102.00,0.00,5.37 94.00,0.00,4.83 86.00,0.00,4.19 78.00,0.00,3.54 70.00,0.00,2.90 62.00,0.00,2.26 54.00,0.00,1.61 46.00,0.00,0.97 38.00,0.00,0.43 30.00,0.00,0.11 22.00,0.00 0.00,0.00">
        <lane id="-bridge_0" index="0" allow="pedestrian" speed="13.89" length="249.61" width="2.60" shape="267.10,9.60 258.00,9.60 250.00,9.60,0.11 242.00,9.60,0.43 234.00,9.60,0.97 226.00,9.60,1.61 218.00,9.60,2.26 210.00,9.60,2.90 202.00,9.60,3.54 194.00,9.60,4.19 186.00,9.60,4.83 178.00,9.60,5.37 170.00,9.60,5.69 162.00,9.60,5.80 118.00,9.60,5.80 110.00,9.60,5.69 102.00,9.60,5.37 94.00,9.60,4.83 86.00,9.60,4.19 78.00,9.60,3.54 70.00,9.60,2.90 62.00,9.60,2.26 54.00,9.60,1.61 46.00,9.60,0.97 38.00,9.60,0.43 30.00,9.60,0.11 22.00,9.60 17.90,9.60"/>
        <lane id="-bridge_1" index="1" allow="bicycle" speed="13.89" length="249.61" width="1.70" shape="267.10,7.45 258.00,7.45 250.00,7.45,0.11 242.00,7.45,0.43 234.00,7.45,0.97 226.00,7.45,1.61 218.00,7.45,2.26 210.00,7.45,2.90 202.00,7.45,3.54 194.00,7.45,4.19 186.00,7.45,4.83 178.00,7.45,5.37 170.00,7.45,5.69 162.00,7.45,5.80 118.00,7.45,5.80 110.00,7.45,5.69 102.00,7.45,5.37 94.00,7.45,4.83 86.00,7.45,4.19 78.00,7.45,3.54 70.00,7.45,2.90 62.00,7.45,2.26 54.00,7.45,1.61 46.00,7.45,0.97 38.00,7.45,0.43 30.00,7.45,0.11 22.00,7.45 17.90,7.45"/>
        <lane id="-bridge_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="249.61" width="3.30" shape="267.10,4.95 258.00,4.95 250.00,4.95,0.11 242.00,4.95,0.43 234.00,4.95,0.97 226.00,4.95,1.61 218.00,4.95,2.26 210.00,4.95,2.90 202.00,4.95,3.54 194.00,4.95,4.19 186.00,4.95,4.83 178.00,4.95,5.37 170.00,4.95,5.69 162.00,4.95,5.80 118.00,4.95,5.80 110.00,4.95,5.69 102.00,4.95,5.37 94.00,4.95,4.83 86.00,4.95,4.19 78.00,4.95,3.54 70.00,4.95,2.90 62.00,4.95,2.26 54.00,4.95,1.61 46.00,4.95,0.97 38.00,4.95,0.43 30.00,4.95,0.11 22.00,4.95 17.90,4.95"/>
        <lane id="-bridge_3" index="3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="249.61" width="3.30" shape="267.10,1.65 258.00,1.65 250.00,1.65,0.11 242.00,1.65,0.43 234.00,1.65,0.97 226.00,1.65,1.61 218.00,1.65,2.26 210.00,1.65,2.90 202.00,1.65,3.54 194.00,1.65,4.19 186.00,1.65,4.83 178.00,1.65,5.37 170.00,1.65,5.69 162.00,1.65,5.80 118.00,1.65,5.80 110.00,1.65,5.69 102.00,1.65,5.37 94.00,1.65,4.83 86.00,1.65,4.19 78.00,1.65,3.54 70.00,1.65,2.90 62.00,1.65,2.26 54.00,1.65,1.61 46.00,1.65,0.97 38.00,1.65,0.43 30.00,1.65,0.11 22.00,1.65 17.90,1.65"/>
    </edge>
    <edge id="-church" from="north" to="market" priority="3">
        <lane id="-church_0" index="0" allow="pedestrian" speed="13.89" length="84.20" width="2.60" shape="-9.60,102.10 -9.60,17.90"/>
        <lane id="-church_1" index="1" allow="bicycle" speed="13.89" length="84.20" width="1.70" shape="-7.45,102.10 -7.45,17.90"/>
        <lane id="-church_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="84.20" width="3.30" shape="-4.95,102.10 -4.95,17.90"/>
        <lane id="-church_3" index="3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="84.20" width="3.30" shape="-1.65,102.10 -1.65,17.90"/>
    </edge>
    <edge id="-crescent" from="ringN" to="north" priority="2" shape="-125.00,25.00 -125.00,48.00 -124.40,59.51 -122.61,69.66 -119.69,78.53 -115.67,86.21 -110.60,92.77 -104.53,98.30 -97.50,102.88 -89.55,106.58 -80.72,109.49 -71.06,111.69 -60.62,113.26 -49.43,114.28 -37.54,114.83 -25.00,115.00 0.00,115.00">
        <lane id="-crescent_0" index="0" allow="pedestrian" speed="11.11" length="158.34" width="2.60" shape="-120.40,30.79 -120.40,47.88 -119.82,58.99 -118.14,68.54 -115.44,76.73 -111.78,83.72 -107.21,89.64 -101.71,94.65 -95.26,98.85 -87.85,102.30 -79.49,105.05 -70.21,107.17 -60.07,108.69 -49.11,109.69 -37.40,110.23 -24.97,110.40 -17.90,110.40"/>
        <lane id="-crescent_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="158.34" width="3.30" shape="-123.35,30.79 -123.35,47.96 -122.76,59.32 -121.01,69.26 -118.17,77.89 -114.28,85.32 -109.38,91.65 -103.52,96.99 -96.70,101.43 -88.94,105.04 -80.28,107.90 -70.75,110.07 -60.42,111.62 -49.32,112.63 -37.49,113.18 -24.99,113.35 -17.90,113.35"/>
    </edge>
    <edge id="-farm" from="farmEnd" to="east" priority="4" shape="300.00,-140.00 295.41,-126.86 291.39,-113.59 287.96,-100.10 285.12,-86.25 282.90,-71.93 281.30,-57.03 280.33,-41.43 280.00,-25.00 280.00,0.00">
        <lane id="-farm_0" index="0" allow="pedestrian" speed="11.11" length="126.73" width="2.60" shape="304.34,-138.48 299.78,-125.43 295.82,-112.36 292.44,-99.07 289.65,-85.44 287.46,-71.33 285.88,-56.64 284.93,-41.24 284.60,-24.95 284.60,-14.60"/>
        <lane id="-farm_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="126.73" width="3.30" shape="301.56,-139.46 296.98,-126.35 292.98,-113.15 289.57,-99.73 286.74,-85.96 284.54,-71.72 282.94,-56.89 281.98,-41.36 281.65,-24.98 281.65,-14.60"/>
    </edge>
    <edge id="-high" from="ringE" to="market" priority="3">
        <lane id="-high_0" index="0" allow="pedestrian" speed="13.89" length="76.72" width="2.60" shape="-94.62,-9.60 -17.90,-9.60"/>
        <lane id="-high_1" index="1" allow="bicycle" speed="13.89" length="76.72" width="1.70" shape="-94.62,-7.45 -17.90,-7.45"/>
        <lane id="-high_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="76.72" width="3.30" shape="-94.62,-4.95 -17.90,-4.95"/>
        <lane id="-high_3" index="3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="76.72" width="3.30" shape="-94.62,-1.65 -17.90,-1.65"/>
    </edge>
    <edge id="-hill" from="northEnd" to="north" priority="2" shape="-12.00,205.00 -7.99,192.87 -4.89,181.30 -2.62,170.00 -1.11,158.70 -0.26,147.13 0.00,135.00 0.00,115.00">
        <lane id="-hill_0" index="0" allow="pedestrian" speed="11.11" length="77.52" width="2.60" shape="-16.37,203.56 -12.40,191.55 -9.37,180.25 -7.16,169.24 -5.69,158.23 -4.86,146.91 -4.60,134.95 -4.60,127.90"/>
        <lane id="-hill_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="77.52" width="3.30" shape="-13.57,204.48 -9.57,192.40 -6.50,180.92 -4.25,169.73 -2.75,158.53 -1.91,147.05 -1.65,134.98 -1.65,127.90"/>
    </edge>
    <edge id="-mill" from="millEnd" to="east" priority="4" shape="255.00,150.00 260.96,134.99 266.08,119.92 270.38,104.74 273.88,89.38 276.57,73.78 278.48,57.89 279.62,41.65 280.00,25.00 280.00,0.00">
        <lane id="-mill_0" index="0" allow="pedestrian" speed="11.11" length="134.28" width="2.60" shape="250.72,148.30 256.64,133.40 261.69,118.55 265.92,103.60 269.37,88.48 272.02,73.11 273.90,57.45 275.02,41.44 275.40,24.95 275.40,17.90"/>
        <lane id="-mill_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="134.28" width="3.30" shape="253.47,149.39 259.41,134.42 264.50,119.43 268.78,104.33 272.26,89.06 274.94,73.54 276.84,57.73 277.97,41.57 278.35,24.98 278.35,17.90"/>
    </edge>
    <edge id="-park" from="ringS" to="south" priority="2" shape="-125.00,-25.00 -125.00,-48.00 -124.40,-58.88 -122.61,-68.44 -119.69,-76.75 -115.67,-83.91 -110.60,-89.99 -104.53,-95.07 -97.50,-99.25 -89.55,-102.60 -80.72,-105.21 -71.06,-107.15 -60.62,-108.52 -49.43,-109.40 -37.54,-109.86 -25.00,-110.00 0.00,-110.00">
        <lane id="-park_0" index="0" allow="pedestrian" speed="11.11" length="168.07" width="2.60" shape="-129.60,-30.79 -129.60,-48.13 -128.98,-59.43 -127.07,-69.63 -123.90,-78.65 -119.47,-86.53 -113.87,-93.25 -107.20,-98.83 -99.58,-103.37 -91.10,-106.94 -81.83,-109.68 -71.81,-111.69 -61.10,-113.10 -49.70,-113.99 -37.65,-114.46 -25.03,-114.60 -14.60,-114.60"/>
        <lane id="-park_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="168.07" width="3.30" shape="-126.65,-30.79 -126.65,-48.05 -126.04,-59.08 -124.21,-68.87 -121.20,-77.43 -117.03,-84.85 -111.77,-91.16 -105.49,-96.42 -98.25,-100.73 -90.11,-104.16 -81.12,-106.81 -71.33,-108.78 -60.79,-110.16 -49.53,-111.05 -37.58,-111.51 -25.01,-111.65 -14.60,-111.65"/>
    </edge>
    <edge id="-quay" from="south" to="north" priority="2" shape="0.00,-110.00 25.00,-110.00 37.35,-109.54 48.71,-108.16 59.08,-105.87 68.49,-102.65 76.93,-98.52 84.43,-93.47 91.00,-87.50 96.65,-80.61 101.40,-72.81 105.25,-64.08 108.22,-54.44 110.33,-43.88 111.58,-32.40 112.00,-20.00 112.00,20.00 111.58,32.47 110.33,44.15 108.22,55.03 105.25,65.07 101.40,74.26 96.65,82.58 91.00,90.00 84.43,96.50 76.93,102.06 68.49,106.66 59.08,110.28 48.71,112.89 37.35,114.47 25.00,115.00 0.00,115.00">
        <lane id="-quay_0" index="0" allow="pedestrian" speed="11.11" length="358.85" width="2.60" shape="17.90,-114.60 25.09,-114.60 37.71,-114.13 49.49,-112.70 60.32,-110.31 70.25,-106.91 79.24,-102.51 87.28,-97.10 94.34,-90.68 100.41,-83.28 105.49,-74.94 109.57,-65.69 112.68,-55.57 114.88,-44.58 116.17,-32.73 116.60,-20.08 116.60,20.08 116.17,32.79 114.88,44.83 112.69,56.12 109.59,66.62 105.53,76.30 100.49,85.12 94.46,93.04 87.43,100.00 79.41,105.95 70.42,110.84 60.47,114.67 49.59,117.41 37.77,119.06 25.10,119.60 14.60,119.60"/>
        <lane id="-quay_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="358.85" width="3.30" shape="17.90,-111.65 25.03,-111.65 37.48,-111.19 48.99,-109.79 59.53,-107.46 69.12,-104.18 77.76,-99.95 85.45,-94.77 92.20,-88.64 98.00,-81.57 102.87,-73.58 106.80,-64.66 109.82,-54.85 111.96,-44.13 113.23,-32.52 113.65,-20.03 113.65,20.03 113.23,32.59 111.96,44.40 109.82,55.42 106.81,65.62 102.88,74.99 98.03,83.49 92.24,91.09 85.51,97.76 77.82,103.45 69.18,108.16 59.58,111.86 49.03,114.51 37.50,116.12 25.04,116.65 14.60,116.65"/>
    </edge>
    <edge id="-school" from="southEnd" to="south" priority="2" shape="14.00,-195.00 9.49,-184.98 5.93,-174.81 3.25,-164.38 1.41,-153.52 0.34,-142.11 0.00,-130.00 0.00,-110.00">
        <lane id="-school_0" index="0" allow="pedestrian" speed="11.11" length="72.90" width="2.60" shape="18.19,-193.11 13.77,-183.27 10.34,-173.48 7.75,-163.42 5.97,-152.92 4.93,-141.83 4.60,-129.94 4.60,-122.90"/>
        <lane id="-school_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="72.90" width="3.30" shape="15.50,-194.32 11.02,-184.37 7.51,-174.33 4.87,-164.04 3.05,-153.30 1.99,-142.01 1.65,-129.98 1.65,-122.90"/>
    </edge>
    <edge id="-station" from="south" to="market" priority="3">
        <lane id="-station_0" index="0" allow="pedestrian" speed="13.89" length="79.20" width="2.60" shape="9.60,-97.10 9.60,-17.90"/>
        <lane id="-station_1" index="1" allow="bicycle" speed="13.89" length="79.20" width="1.70" shape="7.45,-97.10 7.45,-17.90"/>
        <lane id="-station_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="79.20" width="3.30" shape="4.95,-97.10 4.95,-17.90"/>
        <lane id="-station_3" index="3" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="79.20" width="3.30" shape="1.65,-97.10 1.65,-17.90"/>
    </edge>
    <edge id="-west" from="westEnd" to="ringW" priority="2" shape="-260.00,25.00 -247.32,19.04 -235.42,13.92 -224.16,9.62 -213.38,6.12 -202.92,3.43 -192.64,1.52 -182.38,0.38 -172.00,0.00 -150.00,0.00">
        <lane id="-west_0" index="0" allow="pedestrian" speed="11.11" length="109.91" width="2.60" shape="-261.96,20.84 -249.21,14.84 -237.15,9.66 -225.69,5.28 -214.66,1.70 -203.91,-1.06 -193.32,-3.03 -182.72,-4.21 -172.08,-4.60 -155.79,-4.60"/>
        <lane id="-west_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="109.91" width="3.30" shape="-260.70,23.51 -248.00,17.54 -236.04,12.39 -224.71,8.06 -213.84,4.53 -203.28,1.82 -192.88,-0.11 -182.50,-1.27 -172.03,-1.65 -155.79,-1.65"/>
    </edge>
    <edge id="bridge" from="market" to="east" priority="3" shape="0.00,0.00 22.00,0.00 30.00,0.00,0.11 38.00,0.00,0.43 46.00,0.00,0.97 54.00,0.00,1.61 62.00,0.00,2.26 70.00,0.00,2.90 78.00,0.00,3.54 86.00,0.00,4.19 94.00,0.00,4.83 102.00,0.00,5.37 110.00,0.00,5.69 118.00,0.00,5.80 162.00,0.00,5.80 170.00,0.00,5.69 178.00,0.00,5.37 186.00,0.00,4.83 194.00,0.00,4.19 202.00,0.00,3.54 210.00,0.00,2.90 218.00,0.00,2.26 226.00,0.00,1.61 234.00,0.00,0.97 242.00,0.00,0.43 250.00,0.00,0.11 258.00,0.00 280.00,0.00">
        <lane id="bridge_0" index="0" allow="pedestrian" speed="13.89" length="249.61" width="2.60" shape="17.90,-6.30 22.00,-6.30 30.00,-6.30,0.11 38.00,-6.30,0.43 46.00,-6.30,0.97 54.00,-6.30,1.61 62.00,-6.30,2.26 70.00,-6.30,2.90 78.00,-6.30,3.54 86.00,-6.30,4.19 94.00,-6.30,4.83 102.00,-6.30,5.37 110.00,-6.30,5.69 118.00,-6.30,5.80 162.00,-6.30,5.80 170.00,-6.30,5.69 178.00,-6.30,5.37 186.00,-6.30,4.83 194.00,-6.30,4.19 202.00,-6.30,3.54 210.00,-6.30,2.90 218.00,-6.30,2.26 226.00,-6.30,1.61 234.00,-6.30,0.97 242.00,-6.30,0.43 250.00,-6.30,0.11 258.00,-6.30 267.10,-6.30"/>
        <lane id="bridge_1" index="1" allow="bicycle" speed="13.89" length="249.61" width="1.70" shape="17.90,-4.15 22.00,-4.15 30.00,-4.15,0.11 38.00,-4.15,0.43 46.00,-4.15,0.97 54.00,-4.15,1.61 62.00,-4.15,2.26 70.00,-4.15,2.90 78.00,-4.15,3.54 86.00,-4.15,4.19 94.00,-4.15,4.83 102.00,-4.15,5.37 110.00,-4.15,5.69 118.00,-4.15,5.80 162.00,-4.15,5.80 170.00,-4.15,5.69 178.00,-4.15,5.37 186.00,-4.15,4.83 194.00,-4.15,4.19 202.00,-4.15,3.54 210.00,-4.15,2.90 218.00,-4.15,2.26 226.00,-4.15,1.61 234.00,-4.15,0.97 242.00,-4.15,0.43 250.00,-4.15,0.11 258.00,-4.15 267.10,-4.15"/>
        <lane id="bridge_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="249.61" width="3.30" shape="17.90,-1.65 22.00,-1.65 30.00,-1.65,0.11 38.00,-1.65,0.43 46.00,-1.65,0.97 54.00,-1.65,1.61 62.00,-1.65,2.26 70.00,-1.65,2.90 78.00,-1.65,3.54 86.00,-1.65,4.19 94.00,-1.65,4.83 102.00,-1.65,5.37 110.00,-1.65,5.69 118.00,-1.65,5.80 162.00,-1.65,5.80 170.00,-1.65,5.69 178.00,-1.65,5.37 186.00,-1.65,4.83 194.00,-1.65,4.19 202.00,-1.65,3.54 210.00,-1.65,2.90 218.00,-1.65,2.26 226.00,-1.65,1.61 234.00,-1.65,0.97 242.00,-1.65,0.43 250.00,-1.65,0.11 258.00,-1.65 267.10,-1.65"/>
    </edge>
    <edge id="church" from="market" to="north" priority="3">
        <lane id="church_0" index="0" allow="pedestrian" speed="13.89" length="84.20" width="2.60" shape="6.30,17.90 6.30,102.10"/>
        <lane id="church_1" index="1" allow="bicycle" speed="13.89" length="84.20" width="1.70" shape="4.15,17.90 4.15,102.10"/>
        <lane id="church_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="84.20" width="3.30" shape="1.65,17.90 1.65,102.10"/>
    </edge>
    <edge id="crescent" from="north" to="ringN" priority="2" shape="0.00,115.00 -25.00,115.00 -37.54,114.83 -49.43,114.28 -60.62,113.26 -71.06,111.69 -80.72,109.49 -89.55,106.58 -97.50,102.88 -104.53,98.30 -110.60,92.77 -115.67,86.21 -119.69,78.53 -122.61,69.66 -124.40,59.51 -125.00,48.00 -125.00,25.00">
        <lane id="crescent_0" index="0" allow="pedestrian" speed="11.11" length="168.17" width="2.60" shape="-17.90,119.60 -25.03,119.60 -37.68,119.43 -49.75,118.87 -61.17,117.83 -71.91,116.21 -81.95,113.93 -91.25,110.86 -99.74,106.91 -107.35,101.95 -113.99,95.90 -119.56,88.70 -123.94,80.33 -127.08,70.78 -128.98,60.03 -129.60,48.12 -129.60,30.79"/>
        <lane id="crescent_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="168.17" width="3.30" shape="-17.90,116.65 -25.01,116.65 -37.59,116.48 -49.54,115.93 -60.82,114.90 -71.37,113.31 -81.16,111.08 -90.16,108.12 -98.30,104.33 -105.54,99.61 -111.82,93.89 -117.06,87.10 -121.21,79.17 -124.21,70.06 -126.04,59.70 -126.65,48.04 -126.65,30.79"/>
    </edge>
    <edge id="farm" from="east" to="farmEnd" priority="4" shape="280.00,0.00 280.00,-25.00 280.33,-41.43 281.30,-57.03 282.90,-71.93 285.12,-86.25 287.96,-100.10 291.39,-113.59 295.41,-126.86 300.00,-140.00">
        <lane id="farm_0" index="0" allow="pedestrian" speed="11.11" length="128.83" width="2.60" shape="275.40,-14.60 275.40,-25.05 275.73,-41.62 276.72,-57.42 278.34,-72.53 280.59,-87.06 283.48,-101.13 286.96,-114.82 291.04,-128.29 295.66,-141.52"/>
        <lane id="farm_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="128.83" width="3.30" shape="278.35,-14.60 278.35,-25.02 278.68,-41.50 279.66,-57.17 281.26,-72.14 283.50,-86.54 286.35,-100.47 289.80,-114.03 293.84,-127.37 298.44,-140.54"/>
    </edge>
    <edge id="high" from="market" to="ringE" priority="3">
        <lane id="high_0" index="0" allow="pedestrian" speed="13.89" length="76.72" width="2.60" shape="-17.90,6.30 -94.62,6.30"/>
        <lane id="high_1" index="1" allow="bicycle" speed="13.89" length="76.72" width="1.70" shape="-17.90,4.15 -94.62,4.15"/>
        <lane id="high_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="76.72" width="3.30" shape="-17.90,1.65 -94.62,1.65"/>
    </edge>
    <edge id="hill" from="north" to="northEnd" priority="2" shape="0.00,115.00 0.00,135.00 -0.26,147.13 -1.11,158.70 -2.62,170.00 -4.89,181.30 -7.99,192.87 -12.00,205.00">
        <lane id="hill_0" index="0" allow="pedestrian" speed="11.11" length="79.51" width="2.60" shape="4.60,127.90 4.60,135.05 4.34,147.35 3.47,159.17 1.92,170.76 -0.41,182.35 -3.58,194.19 -7.63,206.44"/>
        <lane id="hill_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="79.51" width="3.30" shape="1.65,127.90 1.65,135.02 1.39,147.21 0.53,158.87 -0.99,170.27 -3.28,181.68 -6.41,193.34 -10.43,205.52"/>
    </edge>
    <edge id="mill" from="east" to="millEnd" priority="4" shape="280.00,0.00 280.00,25.00 279.62,41.65 278.48,57.89 276.57,73.78 273.88,89.38 270.38,104.74 266.08,119.92 260.96,134.99 255.00,150.00">
        <lane id="mill_0" index="0" allow="pedestrian" speed="11.11" length="136.65" width="2.60" shape="284.60,17.90 284.60,25.05 284.22,41.86 283.06,58.33 281.12,74.45 278.39,90.28 274.84,105.88 270.47,121.29 265.28,136.58 259.28,151.70"/>
        <lane id="mill_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="136.65" width="3.30" shape="281.65,17.90 281.65,25.02 281.27,41.73 280.12,58.05 278.20,74.02 275.50,89.70 271.98,105.15 267.66,120.41 262.51,135.56 256.53,150.61"/>
    </edge>
    <edge id="park" from="south" to="ringS" priority="2" shape="0.00,-110.00 -25.00,-110.00 -37.54,-109.86 -49.43,-109.40 -60.62,-108.52 -71.06,-107.15 -80.72,-105.21 -89.55,-102.60 -97.50,-99.25 -104.53,-95.07 -110.60,-89.99 -115.67,-83.91 -119.69,-76.75 -122.61,-68.44 -124.40,-58.88 -125.00,-48.00 -125.00,-25.00">
        <lane id="park_0" index="0" allow="pedestrian" speed="11.11" length="158.23" width="2.60" shape="-14.60,-105.40 -24.97,-105.40 -37.43,-105.26 -49.16,-104.81 -60.14,-103.94 -70.31,-102.61 -79.61,-100.74 -88.00,-98.26 -95.42,-95.13 -101.86,-91.31 -107.33,-86.73 -111.87,-81.29 -115.48,-74.85 -118.15,-67.25 -119.82,-58.33 -120.40,-47.87 -120.40,-30.79"/>
        <lane id="park_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="158.23" width="3.30" shape="-14.60,-108.35 -24.99,-108.35 -37.50,-108.21 -49.33,-107.75 -60.45,-106.88 -70.79,-105.52 -80.32,-103.61 -88.99,-101.04 -96.75,-97.77 -103.57,-93.72 -109.43,-88.82 -114.31,-82.97 -118.18,-76.07 -121.01,-68.01 -122.76,-58.68 -123.35,-47.95 -123.35,-30.79"/>
    </edge>
    <edge id="quay" from="north" to="south" priority="2" shape="0.00,115.00 25.00,115.00 37.35,114.47 48.71,112.89 59.08,110.28 68.49,106.66 76.93,102.06 84.43,96.50 91.00,90.00 96.65,82.58 101.40,74.26 105.25,65.07 108.22,55.03 110.33,44.15 111.58,32.47 112.00,20.00 112.00,-20.00 111.58,-32.40 110.33,-43.88 108.22,-54.44 105.25,-64.08 101.40,-72.81 96.65,-80.61 91.00,-87.50 84.43,-93.47 76.93,-98.52 68.49,-102.65 59.08,-105.87 48.71,-108.16 37.35,-109.54 25.00,-110.00 0.00,-110.00">
        <lane id="quay_0" index="0" allow="pedestrian" speed="11.11" length="339.19" width="2.60" shape="14.60,110.40 24.90,110.40 36.93,109.88 47.83,108.37 57.69,105.89 66.56,102.48 74.45,98.17 81.43,93.00 87.54,86.96 92.81,80.04 97.27,72.22 100.91,63.52 103.75,53.94 105.78,43.47 106.99,32.15 107.40,19.92 107.40,-19.92 106.99,-32.07 105.78,-43.18 103.76,-53.31 100.93,-62.47 97.31,-70.68 92.89,-77.94 87.66,-84.32 81.58,-89.84 74.62,-94.53 66.73,-98.39 57.84,-101.43 47.93,-103.62 36.99,-104.95 24.91,-105.40 17.90,-105.40"/>
        <lane id="quay_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="339.19" width="3.30" shape="14.60,113.35 24.96,113.35 37.20,112.82 48.39,111.27 58.58,108.70 67.80,105.16 76.04,100.67 83.35,95.24 89.76,88.91 95.27,81.67 99.92,73.53 103.69,64.52 106.62,54.64 108.70,43.90 109.93,32.35 110.35,19.97 110.35,-19.97 109.93,-32.28 108.70,-43.63 106.62,-54.03 103.70,-63.50 99.93,-72.04 95.30,-79.65 89.80,-86.36 83.41,-92.17 76.10,-97.09 67.86,-101.12 58.63,-104.28 48.43,-106.53 37.22,-107.89 24.97,-108.35 17.90,-108.35"/>
    </edge>
    <edge id="ring0" from="ringE" to="ringN" priority="5" spreadType="center" shape="-100.00,0.00 -100.31,3.91 -101.22,7.73 -102.72,11.35 -104.77,14.69 -107.32,17.68 -110.31,20.23 -113.65,22.28 -117.27,23.78 -121.09,24.69 -125.00,25.00">
        <lane id="ring0_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="17.99" width="5.00" shape="-102.61,11.09 -102.72,11.35 -104.77,14.69 -107.32,17.68 -110.31,20.23 -113.65,22.28 -115.50,23.05"/>
    </edge>
    <edge id="ring1" from="ringN" to="ringW" priority="5" spreadType="center" shape="-125.00,25.00 -128.91,24.69 -132.73,23.78 -136.35,22.28 -139.69,20.23 -142.68,17.68 -145.23,14.69 -147.28,11.35 -148.78,7.73 -149.69,3.91 -150.00,0.00">
        <lane id="ring1_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="19.71" width="5.00" shape="-134.50,23.05 -136.35,22.28 -139.69,20.23 -142.68,17.68 -145.23,14.69 -147.28,11.35 -148.05,9.50"/>
    </edge>
    <edge id="ring2" from="ringW" to="ringS" priority="5" spreadType="center" shape="-150.00,0.00 -149.69,-3.91 -148.78,-7.73 -147.28,-11.35 -145.23,-14.69 -142.68,-17.68 -139.69,-20.23 -136.35,-22.28 -132.73,-23.78 -128.91,-24.69 -125.00,-25.00">
        <lane id="ring2_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="19.71" width="5.00" shape="-148.05,-9.50 -147.28,-11.35 -145.23,-14.69 -142.68,-17.68 -139.69,-20.23 -136.35,-22.28 -134.50,-23.05"/>
    </edge>
    <edge id="ring3" from="ringS" to="ringE" priority="5" spreadType="center" shape="-125.00,-25.00 -121.09,-24.69 -117.27,-23.78 -113.65,-22.28 -110.31,-20.23 -107.32,-17.68 -104.77,-14.69 -102.72,-11.35 -101.22,-7.73 -100.31,-3.91 -100.00,0.00">
        <lane id="ring3_0" index="0" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="8.33" length="14.47" width="5.00" shape="-115.50,-23.05 -113.65,-22.28 -110.31,-20.23 -107.32,-17.68 -104.77,-14.69 -104.41,-14.11"/>
    </edge>
    <edge id="school" from="south" to="southEnd" priority="2" shape="0.00,-110.00 0.00,-130.00 0.34,-142.11 1.41,-153.52 3.25,-164.38 5.93,-174.81 9.49,-184.98 14.00,-195.00">
        <lane id="school_0" index="0" allow="pedestrian" speed="11.11" length="75.54" width="2.60" shape="-4.60,-122.90 -4.60,-130.06 -4.25,-142.39 -3.15,-154.12 -1.25,-165.34 1.52,-176.14 5.21,-186.69 9.81,-196.89"/>
        <lane id="school_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="75.54" width="3.30" shape="-1.65,-122.90 -1.65,-130.02 -1.31,-142.21 -0.23,-153.74 1.63,-164.72 4.35,-175.29 7.96,-185.59 12.50,-195.68"/>
    </edge>
    <edge id="station" from="market" to="south" priority="3">
        <lane id="station_0" index="0" allow="pedestrian" speed="13.89" length="79.20" width="2.60" shape="-6.30,-17.90 -6.30,-97.10"/>
        <lane id="station_1" index="1" allow="bicycle" speed="13.89" length="79.20" width="1.70" shape="-4.15,-17.90 -4.15,-97.10"/>
        <lane id="station_2" index="2" disallow="pedestrian bicycle tram rail_urban rail rail_electric rail_fast ship" speed="13.89" length="79.20" width="3.30" shape="-1.65,-17.90 -1.65,-97.10"/>
    </edge>
    <edge id="west" from="ringW" to="westEnd" priority="2" shape="-150.00,0.00 -172.00,0.00 -182.38,0.38 -192.64,1.52 -202.92,3.43 -213.38,6.12 -224.16,9.62 -235.42,13.92 -247.32,19.04 -260.00,25.00">
        <lane id="west_0" index="0" allow="pedestrian" speed="11.11" length="107.16" width="2.60" shape="-155.79,4.60 -171.92,4.60 -182.04,4.97 -191.96,6.07 -201.93,7.92 -212.10,10.54 -222.63,13.96 -233.69,18.18 -245.43,23.24 -258.04,29.16"/>
        <lane id="west_1" index="1" disallow="pedestrian tram rail_urban rail rail_electric rail_fast ship" speed="11.11" length="107.16" width="3.30" shape="-155.79,1.65 -171.97,1.65 -182.26,2.03 -192.40,3.15 -202.56,5.04 -212.92,7.71 -223.61,11.18 -234.80,15.45 -246.64,20.54 -259.30,26.49"/>
    </edge>

    <tlLogic id="market" type="static" programID="0" offset="0">
        <phase duration="13" state="gGggGgrrrrrrgGggGgrrrrrrrGrG"/>
        <phase duration="7"  state="gGggGgrrrrrrgGggGgrrrrrrrrrr"/>
        <phase duration="3"  state="yyyyygrrrrrryyyyygrrrrrrrrrr"/>
        <phase duration="6"  state="rrrrrGrrrrrrrrrrrGrrrrrrrrrr"/>
        <phase duration="3"  state="rrrrryrrrrrrrrrrryrrrrrrrrrr"/>
        <phase duration="4"  state="rrrrrrrrrrrrrrrrrrrrrrrrrrrr"/>
        <phase duration="13" state="rrrrrrgGggGgrrrrrrgGggGgGrGr"/>
        <phase duration="7"  state="rrrrrrgGggGgrrrrrrgGggGgrrrr"/>
        <phase duration="3"  state="rrrrrryyyyygrrrrrryyyyygrrrr"/>
        <phase duration="6"  state="rrrrrrrrrrrGrrrrrrrrrrrGrrrr"/>
        <phase duration="3"  state="rrrrrrrrrrryrrrrrrrrrrryrrrr"/>
        <phase duration="4"  state="rrrrrrrrrrrrrrrrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="north" type="static" programID="0" offset="0">
        <phase duration="22" state="gGGgrrrrgggGgrrrrrGrG"/>
        <phase duration="7"  state="gGGgrrrrgggGgrrrrrrrr"/>
        <phase duration="3"  state="yyyyrrrryyyyyrrrrrrrr"/>
        <phase duration="4"  state="rrrrrrrrrrrrrrrrrrrrr"/>
        <phase duration="22" state="rrrrgGggrrrrrggGgGrGr"/>
        <phase duration="7"  state="rrrrgGggrrrrrggGgrrrr"/>
        <phase duration="3"  state="rrrryyyyrrrrryyyyrrrr"/>
        <phase duration="4"  state="rrrrrrrrrrrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="east" type="priority" x="280.00" y="0.00" incLanes="-mill_0 -mill_1 -farm_0 -farm_1 bridge_0 bridge_1 bridge_2 :east_w1_0 :east_w2_0 :east_w0_0" intLanes=":east_9_0 :east_10_0 :east_2_0 :east_3_0 :east_11_0 :east_12_0 :east_6_0 :east_6_1 :east_8_0 :east_c0_0 :east_c1_0 :east_c2_0" shape="274.10,17.90 285.90,17.90 285.90,-14.60 274.10,-14.60 273.75,-11.83 273.32,-10.71 272.72,-9.76 271.94,-8.98 270.99,-8.38 269.87,-7.95 268.57,-7.69 267.10,-7.60 267.10,10.90 269.87,11.25 270.99,11.68 271.94,12.28 272.72,13.06 273.32,14.01 273.75,15.13 274.01,16.43" radius="7.00">
        <request index="0"  response="100000000000" foes="101000010000" cont="1"/>
        <request index="1"  response="100000000000" foes="101000110000" cont="1"/>
        <request index="2"  response="000000000000" foes="011111110000" cont="0"/>
        <request index="3"  response="000000000000" foes="011100000000" cont="0"/>
        <request index="4"  response="100000000111" foes="110100000111" cont="1"/>
        <request index="5"  response="100000000110" foes="110100000110" cont="1"/>
        <request index="6"  response="010000000100" foes="110010000100" cont="0"/>
        <request index="7"  response="010001000100" foes="110001000100" cont="0"/>
        <request index="8"  response="001000111100" foes="101000111100" cont="0"/>
        <request index="9"  response="000000001111" foes="000100001111" cont="0"/>
        <request index="10" response="000000111100" foes="000011111100" cont="0"/>
        <request index="11" response="000111000000" foes="000111110011" cont="0"/>
    </junction>
    <junction id="farmEnd" type="dead_end" x="300.00" y="-140.00" incLanes="farm_0 farm_1" intLanes="" shape="300.00,-140.00 294.43,-141.95 300.00,-140.00"/>
    <junction id="market" type="traffic_light" x="0.00" y="0.00" incLanes="-church_0 -church_1 -church_2 -church_3 -bridge_0 -bridge_1 -bridge_2 -bridge_3 -station_0 -station_1 -station_2 -station_3 -high_0 -high_1 -high_2 -high_3 :market_w1_0 :market_w2_0 :market_w3_0 :market_w0_0" intLanes=":market_24_0 :market_1_0 :market_25_0 :market_26_0 :market_4_0 :market_27_0 :market_28_0 :market_7_0 :market_29_0 :market_30_0 :market_10_0 :market_31_0 :market_32_0 :market_13_0 :market_33_0 :market_34_0 :market_16_0 :market_35_0 :market_36_0 :market_19_0 :market_37_0 :market_38_0 :market_22_0 :market_39_0 :market_c0_0 :market_c1_0 :market_c2_0 :market_c3_0" shape="-10.90,17.90 7.60,17.90 8.11,15.13 8.74,14.01 9.63,13.06 10.78,12.28 12.18,11.68 13.83,11.25 15.74,10.99 17.90,10.90 17.90,-7.60 15.13,-8.11 14.01,-8.74 13.06,-9.63 12.28,-10.78 11.68,-12.18 11.25,-13.83 10.99,-15.74 10.90,-17.90 -7.60,-17.90 -8.11,-15.13 -8.74,-14.01 -9.63,-13.06 -10.78,-12.28 -12.18,-11.68 -13.83,-11.25 -15.74,-10.99 -17.90,-10.90 -17.90,7.60 -15.13,8.11 -14.01,8.74 -13.06,9.63 -12.28,10.78 -11.68,12.18 -11.25,13.83 -10.99,15.74" radius="7.00">
        <request index="0"  response="1001000000000000000000000000" foes="1001000000000100000010000000" cont="1"/>
        <request index="1"  response="0101101101000000000100000000" foes="0101111111100100010110001000" cont="0"/>
        <request index="2"  response="0011100100011111100100010000" foes="0011110110011111110110011000" cont="1"/>
        <request index="3"  response="1001000000000000000000000110" foes="1001000000100100010010000110" cont="1"/>
        <request index="4"  response="0101101100000000100100000000" foes="0101111110100100110110000100" cont="0"/>
        <request index="5"  response="0011100100011010100100000000" foes="0011110100011010110110000000" cont="1"/>
        <request index="6"  response="0011000000000010000000000000" foes="0011000100000010000000000000" cont="1"/>
        <request index="7"  response="1010000000010110000000111111" foes="1010100100010110001000111111" cont="0"/>
        <request index="8"  response="0110011111110110010000110110" foes="0110011111110110011000110110" cont="1"/>
        <request index="9"  response="0011000000010010000110000000" foes="0011100100010010000110000000" cont="1"/>
        <request index="10" response="1010000000110110000000111110" foes="1010100100110110000100111110" cont="0"/>
        <request index="11" response="0110011010110110000000110100" foes="0110011010110110000000110100" cont="1"/>
        <request index="12" response="0110000000000000000000000000" foes="0110000010000000000000000100" cont="1"/>
        <request index="13" response="0101000100000000101101000000" foes="0101010110001000111111100100" cont="0"/>
        <request index="14" response="1100100100010000100100011011" foes="1100110110011000110110011111" cont="1"/>
        <request index="15" response="0110000000000110000000000000" foes="0110010010000110000000100100" cont="1"/>
        <request index="16" response="0101100100000000101100000000" foes="0101110110000100111110100100" cont="0"/>
        <request index="17" response="1100100100000000100100011010" foes="1100110110000000110100011010" cont="1"/>
        <request index="18" response="1100000000000000000000000010" foes="1100000000000000000100000010" cont="1"/>
        <request index="19" response="1010000000111111000000010110" foes="1010001000111111100100010110" cont="0"/>
        <request index="20" response="1001010000110110011011110110" foes="1001011000110110011111110110" cont="1"/>
        <request index="21" response="1100000110000000000000010010" foes="1100000110000000100100010010" cont="1"/>
        <request index="22" response="1010000000111110000000110110" foes="1010000100111110100100110110" cont="0"/>
        <request index="23" response="1001000000110100011010110110" foes="1001000000110100011010110110" cont="1"/>
        <request index="24" response="0000000000000000000000000000" foes="0000100100010010001001111111" cont="0"/>
        <request index="25" response="0000000000000000000000000000" foes="0000010010001001111111100100" cont="0"/>
        <request index="26" response="0000000000000000000000000000" foes="0000001001111111100100010010" cont="0"/>
        <request index="27" response="0000000000000000000000000000" foes="0000111111100100010010001001" cont="0"/>
    </junction>
    <junction id="millEnd" type="dead_end" x="255.00" y="150.00" incLanes="mill_0 mill_1" intLanes="" shape="255.00,150.00 260.48,152.18 255.00,150.00"/>
    <junction id="north" type="traffic_light" x="0.00" y="115.00" incLanes="-hill_0 -hill_1 -quay_0 -quay_1 church_0 church_1 church_2 -crescent_0 -crescent_1 :north_w1_0 :north_w2_0 :north_w3_0 :north_w0_0" intLanes=":north_17_0 :north_1_0 :north_1_1 :north_18_0 :north_19_0 :north_5_0 :north_20_0 :north_21_0 :north_22_0 :north_9_0 :north_23_0 :north_11_0 :north_24_0 :north_25_0 :north_26_0 :north_15_0 :north_27_0 :north_c0_0 :north_c1_0 :north_c2_0 :north_c3_0" shape="-5.90,127.90 5.90,127.90 6.33,125.13 6.87,124.01 7.62,123.06 8.59,122.28 9.77,121.68 11.16,121.25 12.77,120.99 14.60,120.90 14.60,109.10 11.83,108.75 10.71,108.32 9.76,107.72 8.98,106.94 8.38,105.99 7.95,104.87 7.69,103.57 7.60,102.10 -10.90,102.10 -11.25,104.87 -11.68,105.99 -12.28,106.94 -13.06,107.72 -14.01,108.32 -15.13,108.75 -16.43,109.01 -17.90,109.10 -17.90,120.90 -15.38,120.99 -13.16,121.25 -11.23,121.68 -9.60,122.28 -8.27,123.06 -7.23,124.01 -6.49,125.13 -6.05,126.43" radius="7.00">
        <request index="0"  response="100100000000000000000" foes="100100001000000100000" cont="1"/>
        <request index="1"  response="010110110000001000000" foes="010111111000001100000" cont="0"/>
        <request index="2"  response="010110100000011000000" foes="010111101000011100000" cont="0"/>
        <request index="3"  response="001110000111111000000" foes="001111000111111100000" cont="1"/>
        <request index="4"  response="001100000101000000000" foes="001110000101000000000" cont="1"/>
        <request index="5"  response="101000001101000001111" foes="101010001101000001111" cont="0"/>
        <request index="6"  response="011001111101000001110" foes="011001111101000001110" cont="1"/>
        <request index="7"  response="011001101101000001100" foes="011001101101000001100" cont="1"/>
        <request index="8"  response="011000000000000000000" foes="011001000010000001000" cont="1"/>
        <request index="9"  response="010110000100011010000" foes="010111000110011111000" cont="0"/>
        <request index="10" response="011000000001100000000" foes="011001000001100001000" cont="1"/>
        <request index="11" response="010110000000011010000" foes="010111000001011111000" cont="0"/>
        <request index="12" response="110010000000011000111" foes="110011000000011100111" cont="1"/>
        <request index="13" response="110000000000000000010" foes="110000000000001000010" cont="1"/>
        <request index="14" response="110000000000000000110" foes="110000000000011000110" cont="1"/>
        <request index="15" response="101000001111100001110" foes="101000001111111001110" cont="0"/>
        <request index="16" response="100100001101000111110" foes="100100001101000111110" cont="1"/>
        <request index="17" response="000000000000000000000" foes="000010000101000011111" cont="0"/>
        <request index="18" response="000000000000000000000" foes="000001000010111111000" cont="0"/>
        <request index="19" response="000000000000000000000" foes="000000111111111000110" cont="0"/>
        <request index="20" response="000000000000000000000" foes="000011111000000100001" cont="0"/>
    </junction>
    <junction id="northEnd" type="dead_end" x="-12.00" y="205.00" incLanes="hill_0 hill_1" intLanes="" shape="-12.00,205.00 -6.40,206.85 -12.00,205.00"/>
    <junction id="ringE" type="priority" x="-100.00" y="0.00" incLanes="high_0 high_1 high_2 ring3_0 :ringE_w1_0" intLanes=":ringE_0_0 :ringE_0_1 :ringE_6_0 :ringE_7_0 :ringE_8_0 :ringE_5_0 :ringE_c0_0" shape="-94.62,7.60 -94.62,-10.90 -96.66,-11.07 -97.58,-11.29 -98.43,-11.60 -99.21,-11.99 -99.93,-12.47 -100.58,-13.04 -101.16,-13.69 -101.68,-14.43 -107.27,-13.76 -105.29,-11.17 -103.75,-8.54 -102.65,-5.87 -101.99,-3.17 -101.78,-0.44 -102.01,2.33 -102.67,5.13 -103.78,7.96 -105.33,10.83 -100.01,11.34 -99.21,9.86 -98.72,9.26 -98.18,8.75 -97.58,8.34 -96.93,8.02 -96.21,7.78 -95.44,7.65" radius="4.00">
        <request index="0" response="0100000" foes="1100010" cont="0"/>
        <request index="1" response="0100001" foes="1100001" cont="0"/>
        <request index="2" response="1000000" foes="1000000" cont="1"/>
        <request index="3" response="1000000" foes="1000000" cont="1"/>
        <request index="4" response="1000000" foes="1000000" cont="1"/>
        <request index="5" response="0000000" foes="0000011" cont="0"/>
        <request index="6" response="0000011" foes="0011111" cont="0"/>
    </junction>
    <junction id="ringN" type="priority" x="-125.00" y="25.00" incLanes="crescent_0 crescent_1 ring0_0 :ringN_w1_0" intLanes=":ringN_0_0 :ringN_3_0 :ringN_2_0 :ringN_c0_0" shape="-130.90,30.79 -119.10,30.79 -118.91,29.31 -118.67,28.64 -118.34,28.02 -117.92,27.45 -117.40,26.93 -116.79,26.46 -116.08,26.04 -115.27,25.66 -115.74,20.44 -117.79,21.20 -119.85,21.77 -121.91,22.14 -123.97,22.33 -126.03,22.33 -128.09,22.14 -130.15,21.77 -132.21,21.20 -134.26,20.44 -134.73,25.66 -133.21,26.46 -132.60,26.93 -132.08,27.45 -131.66,28.02 -131.33,28.64 -131.09,29.31 -130.95,30.02" radius="4.00">
        <request index="0" response="0100" foes="1100" cont="0"/>
        <request index="1" response="1000" foes="1000" cont="1"/>
        <request index="2" response="0000" foes="0001" cont="0"/>
        <request index="3" response="0001" foes="0011" cont="0"/>
    </junction>
    <junction id="ringS" type="priority" x="-125.00" y="-25.00" incLanes="park_0 park_1 ring2_0 :ringS_w1_0" intLanes=":ringS_0_0 :ringS_3_0 :ringS_2_0 :ringS_c0_0" shape="-115.74,-20.44 -115.27,-25.66 -116.79,-26.46 -117.40,-26.93 -117.92,-27.45 -118.34,-28.02 -118.67,-28.64 -118.91,-29.31 -119.05,-30.02 -119.10,-30.79 -130.90,-30.79 -131.09,-29.31 -131.33,-28.64 -131.66,-28.02 -132.08,-27.45 -132.60,-26.93 -133.21,-26.46 -133.92,-26.04 -134.73,-25.66 -134.26,-20.44 -132.21,-21.20 -130.15,-21.77 -128.09,-22.14 -126.03,-22.33 -123.97,-22.33 -121.91,-22.14 -119.85,-21.77 -117.79,-21.20" radius="4.00">
        <request index="0" response="0100" foes="1100" cont="0"/>
        <request index="1" response="1000" foes="1000" cont="1"/>
        <request index="2" response="0000" foes="0001" cont="0"/>
        <request index="3" response="0001" foes="0011" cont="0"/>
    </junction>
    <junction id="ringW" type="priority" x="-150.00" y="0.00" incLanes="ring1_0 -west_0 -west_1 :ringW_w1_0" intLanes=":ringW_3_0 :ringW_1_0 :ringW_2_0 :ringW_c0_0" shape="-150.66,9.73 -145.44,9.26 -146.20,7.21 -146.77,5.15 -147.14,3.09 -147.33,1.03 -147.33,-1.03 -147.14,-3.09 -146.77,-5.15 -146.20,-7.21 -145.44,-9.26 -150.66,-9.73 -151.46,-8.21 -151.93,-7.60 -152.45,-7.08 -153.02,-6.66 -153.64,-6.33 -154.31,-6.09 -155.02,-5.95 -155.79,-5.90 -155.79,5.90 -154.31,6.09 -153.64,6.33 -153.02,6.66 -152.45,7.08 -151.93,7.60 -151.46,8.21 -151.04,8.92" radius="4.00">
        <request index="0" response="1000" foes="1000" cont="1"/>
        <request index="1" response="0000" foes="0100" cont="0"/>
        <request index="2" response="0010" foes="1010" cont="0"/>
        <request index="3" response="0100" foes="0101" cont="0"/>
    </junction>
    <junction id="south" type="priority" x="0.00" y="-110.00" incLanes="station_0 station_1 station_2 quay_0 quay_1 -school_0 -school_1 -park_0 -park_1 :south_w1_0 :south_w2_0 :south_w3_0 :south_w0_0" intLanes=":south_17_0 :south_1_0 :south_18_0 :south_3_0 :south_19_0 :south_5_0 :south_5_1 :south_7_0 :south_8_0 :south_20_0 :south_10_0 :south_10_1 :south_21_0 :south_13_0 :south_14_0 :south_15_0 :south_15_1 :south_c0_0 :south_c1_0 :south_c2_0 :south_c3_0" shape="-7.60,-97.10 10.90,-97.10 11.25,-99.87 11.68,-100.99 12.28,-101.94 13.06,-102.72 14.01,-103.32 15.13,-103.75 16.43,-104.01 17.90,-104.10 17.90,-115.90 15.38,-115.99 13.16,-116.25 11.23,-116.68 9.60,-117.28 8.27,-118.06 7.23,-119.01 6.49,-120.13 6.05,-121.43 5.90,-122.90 -5.90,-122.90 -6.33,-120.13 -6.87,-119.01 -7.62,-118.06 -8.59,-117.28 -9.77,-116.68 -11.16,-116.25 -12.77,-115.99 -14.60,-115.90 -14.60,-104.10 -11.83,-103.75 -10.71,-103.32 -9.76,-102.72 -8.98,-101.94 -8.38,-100.99 -7.95,-99.87 -7.69,-98.57" radius="7.00">
        <request index="0"  response="100000000000000000000" foes="100100001000010000100" cont="1"/>
        <request index="1"  response="000000000000000001000" foes="010111111000110001100" cont="0"/>
        <request index="2"  response="100000000000000000011" foes="100100001000010000011" cont="1"/>
        <request index="3"  response="000000000000000000000" foes="010111111000110000010" cont="0"/>
        <request index="4"  response="001000000111000000000" foes="001111100111110000000" cont="1"/>
        <request index="5"  response="000100000010000000000" foes="001101000010000000000" cont="0"/>
        <request index="6"  response="000100000110000000000" foes="001111000110000000000" cont="0"/>
        <request index="7"  response="000000001110000011111" foes="101011001110000011111" cont="0"/>
        <request index="8"  response="010000111110000011010" foes="011000111110000011010" cont="0"/>
        <request index="9"  response="001000000000000000000" foes="011000100000000010000" cont="1"/>
        <request index="10" response="000000000000000000000" foes="010101100000111110000" cont="0"/>
        <request index="11" response="000000000000000000000" foes="010111100000111010000" cont="0"/>
        <request index="12" response="100000000000000001111" foes="110011100000110001111" cont="1"/>
        <request index="13" response="010000000000000001010" foes="110000000000100001010" cont="0"/>
        <request index="14" response="000000001111000011010" foes="101000001111100011010" cont="0"/>
        <request index="15" response="000100001110011111010" foes="100100001110011111010" cont="0"/>
        <request index="16" response="000100001100011011010" foes="100100001100011011010" cont="0"/>
        <request index="17" response="000000000110000011111" foes="000011000110001111111" cont="0"/>
        <request index="18" response="000000100000111100000" foes="000000100001111110000" cont="0"/>
        <request index="19" response="000000001111000001010" foes="000000011111100001010" cont="0"/>
        <request index="20" response="000011110000010000000" foes="000011111000010000101" cont="0"/>
    </junction>
    <junction id="southEnd" type="dead_end" x="14.00" y="-195.00" incLanes="school_0 school_1" intLanes="" shape="14.00,-195.00 8.62,-197.42 14.00,-195.00"/>
    <junction id="westEnd" type="dead_end" x="-260.00" y="25.00" incLanes="west_0 west_1" intLanes="" shape="-260.00,25.00 -257.49,30.34 -260.00,25.00"/>

    <junction id=":east_9_0" type="internal" x="271.10" y="8.00" incLanes=":east_0_0" intLanes=":east_4_0 :east_4_1 :east_c0_0 :east_c2_0"/>
    <junction id=":east_10_0" type="internal" x="271.10" y="5.53" incLanes=":east_0_1" intLanes=":east_4_0 :east_4_1 :east_c0_0 :east_c2_0"/>
    <junction id=":east_11_0" type="internal" x="279.07" y="-1.89" incLanes=":east_4_0 -mill_1" intLanes=":east_0_0 :east_0_1 :east_2_0 :east_8_0 :east_c1_0 :east_c2_0"/>
    <junction id=":east_12_0" type="internal" x="280.91" y="-8.48" incLanes=":east_4_1 -mill_1" intLanes=":east_0_0 :east_0_1 :east_2_0 :east_8_0 :east_c1_0 :east_c2_0"/>
    <junction id=":market_24_0" type="internal" x="-13.90" y="4.87" incLanes=":market_0_0" intLanes=":market_7_0 :market_10_0 :market_14_0 :market_17_0 :market_c0_0 :market_c3_0"/>
    <junction id=":market_25_0" type="internal" x="0.62" y="0.08" incLanes=":market_2_0 -station_1 -station_2 :market_14_0" intLanes=":market_33_0 :market_4_0 :market_7_0 :market_8_0 :market_10_0 :market_11_0 :market_12_0 :market_13_0 :market_14_0 :market_15_0 :market_16_0 :market_19_0 :market_20_0 :market_22_0 :market_23_0 :market_c0_0 :market_c1_0"/>
    <junction id=":market_26_0" type="internal" x="-6.35" y="9.17" incLanes=":market_3_0 -church_1" intLanes=":market_1_0 :market_2_0 :market_7_0 :market_10_0 :market_14_0 :market_17_0 :market_c0_0 :market_c3_0"/>
    <junction id=":market_27_0" type="internal" x="-0.55" y="10.13" incLanes=":market_5_0 -station_1 -station_2" intLanes=":market_7_0 :market_8_0 :market_10_0 :market_11_0 :market_12_0 :market_13_0 :market_15_0 :market_16_0 :market_19_0 :market_20_0 :market_22_0 :market_23_0 :market_c0_0 :market_c1_0"/>
    <junction id=":market_28_0" type="internal" x="4.87" y="13.90" incLanes=":market_6_0" intLanes=":market_13_0 :market_16_0 :market_20_0 :market_23_0 :market_c0_0 :market_c1_0"/>
    <junction id=":market_29_0" type="internal" x="0.08" y="-0.62" incLanes=":market_8_0 -high_1 -high_2" intLanes=":market_1_0 :market_2_0 :market_4_0 :market_5_0 :market_10_0 :market_13_0 :market_14_0 :market_16_0 :market_17_0 :market_18_0 :market_19_0 :market_20_0 :market_21_0 :market_22_0 :market_c1_0 :market_c2_0"/>
    <junction id=":market_30_0" type="internal" x="9.17" y="6.35" incLanes=":market_9_0 -bridge_1" intLanes=":market_7_0 :market_8_0 :market_13_0 :market_16_0 :market_20_0 :market_23_0 :market_c0_0 :market_c1_0"/>
    <junction id=":market_31_0" type="internal" x="10.13" y="0.55" incLanes=":market_11_0 -high_1 -high_2" intLanes=":market_1_0 :market_2_0 :market_4_0 :market_5_0 :market_13_0 :market_14_0 :market_16_0 :market_17_0 :market_18_0 :market_19_0 :market_21_0 :market_22_0 :market_c1_0 :market_c2_0"/>
    <junction id=":market_32_0" type="internal" x="13.90" y="-4.87" incLanes=":market_12_0" intLanes=":market_2_0 :market_5_0 :market_19_0 :market_22_0 :market_c1_0 :market_c2_0"/>
    <junction id=":market_33_0" type="internal" x="-0.62" y="-0.08" incLanes=":market_14_0 -church_1 -church_2" intLanes=":market_0_0 :market_1_0 :market_2_0 :market_3_0 :market_4_0 :market_7_0 :market_8_0 :market_10_0 :market_11_0 :market_16_0 :market_19_0 :market_20_0 :market_22_0 :market_23_0 :market_c2_0 :market_c3_0"/>
    <junction id=":market_34_0" type="internal" x="6.35" y="-9.17" incLanes=":market_15_0 -station_1" intLanes=":market_2_0 :market_5_0 :market_13_0 :market_14_0 :market_19_0 :market_22_0 :market_c1_0 :market_c2_0"/>
    <junction id=":market_35_0" type="internal" x="0.55" y="-10.13" incLanes=":market_17_0 -church_1 -church_2" intLanes=":market_0_0 :market_1_0 :market_3_0 :market_4_0 :market_7_0 :market_8_0 :market_10_0 :market_11_0 :market_19_0 :market_20_0 :market_22_0 :market_23_0 :market_c2_0 :market_c3_0"/>
    <junction id=":market_36_0" type="internal" x="-4.87" y="-13.90" incLanes=":market_18_0" intLanes=":market_1_0 :market_4_0 :market_8_0 :market_11_0 :market_c2_0 :market_c3_0"/>
    <junction id=":market_37_0" type="internal" x="-0.08" y="0.62" incLanes=":market_20_0 -bridge_1 -bridge_2" intLanes=":market_1_0 :market_2_0 :market_4_0 :market_5_0 :market_6_0 :market_7_0 :market_8_0 :market_9_0 :market_10_0 :market_13_0 :market_14_0 :market_16_0 :market_17_0 :market_22_0 :market_c0_0 :market_c3_0"/>
    <junction id=":market_38_0" type="internal" x="-9.17" y="-6.35" incLanes=":market_21_0 -high_1" intLanes=":market_1_0 :market_4_0 :market_8_0 :market_11_0 :market_19_0 :market_20_0 :market_c2_0 :market_c3_0"/>
    <junction id=":market_39_0" type="internal" x="-10.13" y="-0.55" incLanes=":market_23_0 -bridge_1 -bridge_2" intLanes=":market_1_0 :market_2_0 :market_4_0 :market_5_0 :market_6_0 :market_7_0 :market_9_0 :market_10_0 :market_13_0 :market_14_0 :market_16_0 :market_17_0 :market_c0_0 :market_c3_0"/>
    <junction id=":north_17_0" type="internal" x="-13.90" y="116.86" incLanes=":north_0_0" intLanes=":north_5_0 :north_12_0 :north_c0_0 :north_c3_0"/>
    <junction id=":north_18_0" type="internal" x="-0.92" y="122.72" incLanes=":north_3_0 church_1 church_2" intLanes=":north_5_0 :north_6_0 :north_6_1 :north_8_0 :north_9_0 :north_10_0 :north_11_0 :north_15_0 :north_16_0 :north_c0_0 :north_c1_0"/>
    <junction id=":north_19_0" type="internal" x="2.23" y="123.90" incLanes=":north_4_0" intLanes=":north_9_0 :north_11_0 :north_16_0 :north_c0_0 :north_c1_0"/>
    <junction id=":north_20_0" type="internal" x="1.89" y="114.07" incLanes=":north_6_0 -crescent_1" intLanes=":north_1_0 :north_1_1 :north_3_0 :north_9_0 :north_11_0 :north_12_0 :north_13_0 :north_13_1 :north_15_0 :north_c1_0 :north_c2_0"/>
    <junction id=":north_21_0" type="internal" x="8.48" y="115.91" incLanes=":north_6_1 -crescent_1" intLanes=":north_1_0 :north_1_1 :north_3_0 :north_9_0 :north_11_0 :north_12_0 :north_13_0 :north_13_1 :north_15_0 :north_c1_0 :north_c2_0"/>
    <junction id=":north_22_0" type="internal" x="10.60" y="112.00" incLanes=":north_8_0" intLanes=":north_3_0 :north_10_0 :north_15_0 :north_c1_0 :north_c2_0"/>
    <junction id=":north_23_0" type="internal" x="3.08" y="108.19" incLanes=":north_10_0 church_1" intLanes=":north_3_0 :north_8_0 :north_9_0 :north_15_0 :north_c1_0 :north_c2_0"/>
    <junction id=":north_24_0" type="internal" x="0.92" y="106.86" incLanes=":north_12_0 -hill_1" intLanes=":north_0_0 :north_1_0 :north_1_1 :north_5_0 :north_6_0 :north_6_1 :north_15_0 :north_16_0 :north_c2_0 :north_c3_0"/>
    <junction id=":north_25_0" type="internal" x="-8.00" y="106.10" incLanes=":north_13_0" intLanes=":north_1_0 :north_1_1 :north_6_0 :north_6_1 :north_c2_0 :north_c3_0"/>
    <junction id=":north_26_0" type="internal" x="-5.53" y="106.10" incLanes=":north_13_1" intLanes=":north_1_0 :north_1_1 :north_6_0 :north_6_1 :north_c2_0 :north_c3_0"/>
    <junction id=":north_27_0" type="internal" x="-10.52" y="114.09" incLanes=":north_16_0 -quay_1" intLanes=":north_1_0 :north_1_1 :north_3_0 :north_4_0 :north_5_0 :north_9_0 :north_11_0 :north_12_0 :north_c0_0 :north_c3_0"/>
    <junction id=":ringE_6_0" type="internal" x="-98.62" y="-9.38" incLanes=":ringE_2_0" intLanes=":ringE_c0_0"/>
    <junction id=":ringE_7_0" type="internal" x="-98.62" y="-6.78" incLanes=":ringE_2_1" intLanes=":ringE_c0_0"/>
    <junction id=":ringE_8_0" type="internal" x="-98.62" y="-5.40" incLanes=":ringE_2_2" intLanes=":ringE_c0_0"/>
    <junction id=":ringN_3_0" type="internal" x="-121.52" y="26.79" incLanes=":ringN_1_0" intLanes=":ringN_c0_0"/>
    <junction id=":ringS_3_0" type="internal" x="-128.48" y="-26.79" incLanes=":ringS_1_0" intLanes=":ringS_c0_0"/>
    <junction id=":ringW_3_0" type="internal" x="-151.79" y="3.48" incLanes=":ringW_0_0" intLanes=":ringW_c0_0"/>
    <junction id=":south_17_0" type="internal" x="-10.60" y="-107.00" incLanes=":south_0_0" intLanes=":south_2_0 :south_7_0 :south_12_0 :south_c0_0 :south_c3_0"/>
    <junction id=":south_18_0" type="internal" x="-3.08" y="-103.19" incLanes=":south_2_0 station_1" intLanes=":south_0_0 :south_1_0 :south_7_0 :south_12_0 :south_c0_0 :south_c3_0"/>
    <junction id=":south_19_0" type="internal" x="-0.92" y="-101.86" incLanes=":south_4_0 -school_1" intLanes=":south_7_0 :south_8_0 :south_9_0 :south_10_0 :south_10_1 :south_14_0 :south_15_0 :south_15_1 :south_c0_0 :south_c1_0"/>
    <junction id=":south_20_0" type="internal" x="13.90" y="-111.86" incLanes=":south_9_0" intLanes=":south_4_0 :south_14_0 :south_c1_0 :south_c2_0"/>
    <junction id=":south_21_0" type="internal" x="0.92" y="-117.72" incLanes=":south_12_0 station_1 station_2" intLanes=":south_0_0 :south_1_0 :south_2_0 :south_3_0 :south_7_0 :south_8_0 :south_14_0 :south_15_0 :south_15_1 :south_c2_0 :south_c3_0"/>

    <connection from="-bridge" to="church" fromLane="1" toLane="1" via=":market_6_0" tl="market" linkIndex="6" dir="r" state="o"/>
    <connection from="-bridge" to="high" fromLane="1" toLane="1" via=":market_7_0" tl="market" linkIndex="7" dir="s" state="o"/>
    <connection from="-bridge" to="station" fromLane="1" toLane="1" via=":market_8_0" tl="market" linkIndex="8" dir="l" state="o"/>
    <connection from="-bridge" to="church" fromLane="2" toLane="2" via=":market_9_0" tl="market" linkIndex="9" dir="r" state="o"/>
    <connection from="-bridge" to="high" fromLane="2" toLane="2" via=":market_10_0" tl="market" linkIndex="10" dir="s" state="o"/>
    <connection from="-bridge" to="station" fromLane="3" toLane="2" via=":market_11_0" tl="market" linkIndex="11" dir="l" state="o"/>
    <connection from="-church" to="high" fromLane="1" toLane="1" via=":market_0_0" tl="market" linkIndex="0" dir="r" state="o"/>
    <connection from="-church" to="station" fromLane="1" toLane="1" via=":market_1_0" tl="market" linkIndex="1" dir="s" state="o"/>
    <connection from="-church" to="bridge" fromLane="1" toLane="1" via=":market_2_0" tl="market" linkIndex="2" dir="l" state="o"/>
    <connection from="-church" to="high" fromLane="2" toLane="2" via=":market_3_0" tl="market" linkIndex="3" dir="r" state="o"/>
    <connection from="-church" to="station" fromLane="2" toLane="2" via=":market_4_0" tl="market" linkIndex="4" dir="s" state="o"/>
    <connection from="-church" to="bridge" fromLane="3" toLane="2" via=":market_5_0" tl="market" linkIndex="5" dir="l" state="o"/>
    <connection from="-crescent" to="-church" fromLane="1" toLane="1" via=":north_13_0" tl="north" linkIndex="13" dir="r" state="o"/>
    <connection from="-crescent" to="-church" fromLane="1" toLane="2" via=":north_13_1" tl="north" linkIndex="14" dir="r" state="o"/>
    <connection from="-crescent" to="quay" fromLane="1" toLane="1" via=":north_15_0" tl="north" linkIndex="15" dir="s" state="o"/>
    <connection from="-crescent" to="hill" fromLane="1" toLane="1" via=":north_16_0" tl="north" linkIndex="16" dir="l" state="o"/>
    <connection from="-farm" to="mill" fromLane="1" toLane="1" via=":east_3_0" dir="s" state="M"/>
    <connection from="-farm" to="-bridge" fromLane="1" toLane="1" via=":east_4_0" dir="l" state="m"/>
    <connection from="-farm" to="-bridge" fromLane="1" toLane="3" via=":east_4_1" dir="l" state="m"/>
    <connection from="-high" to="station" fromLane="1" toLane="1" via=":market_18_0" tl="market" linkIndex="18" dir="r" state="o"/>
    <connection from="-high" to="bridge" fromLane="1" toLane="1" via=":market_19_0" tl="market" linkIndex="19" dir="s" state="o"/>
    <connection from="-high" to="church" fromLane="1" toLane="1" via=":market_20_0" tl="market" linkIndex="20" dir="l" state="o"/>
    <connection from="-high" to="station" fromLane="2" toLane="2" via=":market_21_0" tl="market" linkIndex="21" dir="r" state="o"/>
    <connection from="-high" to="bridge" fromLane="2" toLane="2" via=":market_22_0" tl="market" linkIndex="22" dir="s" state="o"/>
    <connection from="-high" to="church" fromLane="3" toLane="2" via=":market_23_0" tl="market" linkIndex="23" dir="l" state="o"/>
    <connection from="-hill" to="crescent" fromLane="1" toLane="1" via=":north_0_0" tl="north" linkIndex="0" dir="r" state="o"/>
    <connection from="-hill" to="-church" fromLane="1" toLane="1" via=":north_1_0" tl="north" linkIndex="1" dir="s" state="o"/>
    <connection from="-hill" to="-church" fromLane="1" toLane="3" via=":north_1_1" tl="north" linkIndex="2" dir="s" state="o"/>
    <connection from="-hill" to="quay" fromLane="1" toLane="1" via=":north_3_0" tl="north" linkIndex="3" dir="l" state="o"/>
    <connection from="-mill" to="-bridge" fromLane="1" toLane="1" via=":east_0_0" dir="r" state="m"/>
    <connection from="-mill" to="-bridge" fromLane="1" toLane="2" via=":east_0_1" dir="r" state="m"/>
    <connection from="-mill" to="farm" fromLane="1" toLane="1" via=":east_2_0" dir="s" state="M"/>
    <connection from="-park" to="school" fromLane="1" toLane="1" via=":south_13_0" dir="r" state="m"/>
    <connection from="-park" to="-quay" fromLane="1" toLane="1" via=":south_14_0" dir="s" state="m"/>
    <connection from="-park" to="-station" fromLane="1" toLane="1" via=":south_15_0" dir="l" state="m"/>
    <connection from="-park" to="-station" fromLane="1" toLane="3" via=":south_15_1" dir="l" state="m"/>
    <connection from="-quay" to="hill" fromLane="1" toLane="1" via=":north_4_0" tl="north" linkIndex="4" dir="r" state="o"/>
    <connection from="-quay" to="crescent" fromLane="1" toLane="1" via=":north_5_0" tl="north" linkIndex="5" dir="s" state="o"/>
    <connection from="-quay" to="-church" fromLane="1" toLane="1" via=":north_6_0" tl="north" linkIndex="6" dir="l" state="o"/>
    <connection from="-quay" to="-church" fromLane="1" toLane="3" via=":north_6_1" tl="north" linkIndex="7" dir="l" state="o"/>
    <connection from="-school" to="-quay" fromLane="1" toLane="1" via=":south_9_0" dir="r" state="m"/>
    <connection from="-school" to="-station" fromLane="1" toLane="1" via=":south_10_0" dir="s" state="M"/>
    <connection from="-school" to="-station" fromLane="1" toLane="3" via=":south_10_1" dir="s" state="M"/>
    <connection from="-school" to="park" fromLane="1" toLane="1" via=":south_12_0" dir="l" state="m"/>
    <connection from="-station" to="bridge" fromLane="1" toLane="1" via=":market_12_0" tl="market" linkIndex="12" dir="r" state="o"/>
    <connection from="-station" to="church" fromLane="1" toLane="1" via=":market_13_0" tl="market" linkIndex="13" dir="s" state="o"/>
    <connection from="-station" to="high" fromLane="1" toLane="1" via=":market_14_0" tl="market" linkIndex="14" dir="l" state="o"/>
    <connection from="-station" to="bridge" fromLane="2" toLane="2" via=":market_15_0" tl="market" linkIndex="15" dir="r" state="o"/>
    <connection from="-station" to="church" fromLane="2" toLane="2" via=":market_16_0" tl="market" linkIndex="16" dir="s" state="o"/>
    <connection from="-station" to="high" fromLane="3" toLane="2" via=":market_17_0" tl="market" linkIndex="17" dir="l" state="o"/>
    <connection from="-west" to="ring2" fromLane="1" toLane="0" via=":ringW_2_0" dir="r" state="m" visibility="9.00"/>
    <connection from="bridge" to="farm" fromLane="1" toLane="1" via=":east_6_0" dir="r" state="m"/>
    <connection from="bridge" to="farm" fromLane="2" toLane="1" via=":east_6_1" dir="r" state="m"/>
    <connection from="bridge" to="mill" fromLane="2" toLane="1" via=":east_8_0" dir="l" state="m"/>
    <connection from="church" to="quay" fromLane="1" toLane="1" via=":north_8_0" tl="north" linkIndex="8" dir="r" state="o"/>
    <connection from="church" to="hill" fromLane="1" toLane="1" via=":north_9_0" tl="north" linkIndex="9" dir="s" state="o"/>
    <connection from="church" to="quay" fromLane="2" toLane="1" via=":north_10_0" tl="north" linkIndex="10" dir="r" state="o"/>
    <connection from="church" to="hill" fromLane="2" toLane="1" via=":north_11_0" tl="north" linkIndex="11" dir="s" state="o"/>
    <connection from="church" to="crescent" fromLane="2" toLane="1" via=":north_12_0" tl="north" linkIndex="12" dir="l" state="o"/>
    <connection from="crescent" to="ring1" fromLane="1" toLane="0" via=":ringN_0_0" dir="r" state="m" visibility="9.00"/>
    <connection from="high" to="ring0" fromLane="1" toLane="0" via=":ringE_0_0" dir="r" state="m" visibility="9.00"/>
    <connection from="high" to="ring0" fromLane="2" toLane="0" via=":ringE_0_1" dir="r" state="m" visibility="9.00"/>
    <connection from="park" to="ring3" fromLane="1" toLane="0" via=":ringS_0_0" dir="r" state="m" visibility="9.00"/>
    <connection from="quay" to="-station" fromLane="1" toLane="1" via=":south_5_0" dir="r" state="m"/>
    <connection from="quay" to="-station" fromLane="1" toLane="2" via=":south_5_1" dir="r" state="m"/>
    <connection from="quay" to="park" fromLane="1" toLane="1" via=":south_7_0" dir="s" state="m"/>
    <connection from="quay" to="school" fromLane="1" toLane="1" via=":south_8_0" dir="l" state="m"/>
    <connection from="ring0" to="-crescent" fromLane="0" toLane="1" via=":ringN_1_0" dir="r" state="m"/>
    <connection from="ring0" to="ring1" fromLane="0" toLane="0" via=":ringN_2_0" dir="s" state="M"/>
    <connection from="ring1" to="west" fromLane="0" toLane="1" via=":ringW_0_0" dir="r" state="m"/>
    <connection from="ring1" to="ring2" fromLane="0" toLane="0" via=":ringW_1_0" dir="s" state="M"/>
    <connection from="ring2" to="-park" fromLane="0" toLane="1" via=":ringS_1_0" dir="r" state="m"/>
    <connection from="ring2" to="ring3" fromLane="0" toLane="0" via=":ringS_2_0" dir="s" state="M"/>
    <connection from="ring3" to="-high" fromLane="0" toLane="1" via=":ringE_2_0" dir="r" state="m"/>
    <connection from="ring3" to="-high" fromLane="0" toLane="2" via=":ringE_2_1" dir="r" state="m"/>
    <connection from="ring3" to="-high" fromLane="0" toLane="3" via=":ringE_2_2" dir="r" state="m"/>
    <connection from="ring3" to="ring0" fromLane="0" toLane="0" via=":ringE_5_0" dir="s" state="M"/>
    <connection from="station" to="park" fromLane="1" toLane="1" via=":south_0_0" dir="r" state="m"/>
    <connection from="station" to="school" fromLane="1" toLane="1" via=":south_1_0" dir="s" state="m"/>
    <connection from="station" to="park" fromLane="2" toLane="1" via=":south_2_0" dir="r" state="m"/>
    <connection from="station" to="school" fromLane="2" toLane="1" via=":south_3_0" dir="s" state="M"/>
    <connection from="station" to="-quay" fromLane="2" toLane="1" via=":south_4_0" dir="l" state="m"/>

    <connection from=":east_0" to="-bridge" fromLane="0" toLane="1" via=":east_9_0" dir="r" state="m"/>
    <connection from=":east_9" to="-bridge" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":east_0" to="-bridge" fromLane="1" toLane="2" via=":east_10_0" dir="r" state="m"/>
    <connection from=":east_10" to="-bridge" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":east_2" to="farm" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":east_3" to="mill" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":east_4" to="-bridge" fromLane="0" toLane="1" via=":east_11_0" dir="l" state="m"/>
    <connection from=":east_11" to="-bridge" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":east_4" to="-bridge" fromLane="1" toLane="3" via=":east_12_0" dir="l" state="m"/>
    <connection from=":east_12" to="-bridge" fromLane="0" toLane="3" dir="l" state="m"/>
    <connection from=":east_6" to="farm" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":east_6" to="farm" fromLane="1" toLane="1" dir="r" state="M"/>
    <connection from=":east_8" to="mill" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":market_0" to="high" fromLane="0" toLane="1" via=":market_24_0" dir="r" state="m"/>
    <connection from=":market_24" to="high" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":market_1" to="station" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":market_2" to="bridge" fromLane="0" toLane="1" via=":market_25_0" dir="l" state="m"/>
    <connection from=":market_25" to="bridge" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":market_3" to="high" fromLane="0" toLane="2" via=":market_26_0" dir="r" state="m"/>
    <connection from=":market_26" to="high" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":market_4" to="station" fromLane="0" toLane="2" dir="s" state="M"/>
    <connection from=":market_5" to="bridge" fromLane="0" toLane="2" via=":market_27_0" dir="l" state="m"/>
    <connection from=":market_27" to="bridge" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":market_6" to="church" fromLane="0" toLane="1" via=":market_28_0" dir="r" state="m"/>
    <connection from=":market_28" to="church" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":market_7" to="high" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":market_8" to="station" fromLane="0" toLane="1" via=":market_29_0" dir="l" state="m"/>
    <connection from=":market_29" to="station" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":market_9" to="church" fromLane="0" toLane="2" via=":market_30_0" dir="r" state="m"/>
    <connection from=":market_30" to="church" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":market_10" to="high" fromLane="0" toLane="2" dir="s" state="M"/>
    <connection from=":market_11" to="station" fromLane="0" toLane="2" via=":market_31_0" dir="l" state="m"/>
    <connection from=":market_31" to="station" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":market_12" to="bridge" fromLane="0" toLane="1" via=":market_32_0" dir="r" state="m"/>
    <connection from=":market_32" to="bridge" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":market_13" to="church" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":market_14" to="high" fromLane="0" toLane="1" via=":market_33_0" dir="l" state="m"/>
    <connection from=":market_33" to="high" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":market_15" to="bridge" fromLane="0" toLane="2" via=":market_34_0" dir="r" state="m"/>
    <connection from=":market_34" to="bridge" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":market_16" to="church" fromLane="0" toLane="2" dir="s" state="M"/>
    <connection from=":market_17" to="high" fromLane="0" toLane="2" via=":market_35_0" dir="l" state="m"/>
    <connection from=":market_35" to="high" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":market_18" to="station" fromLane="0" toLane="1" via=":market_36_0" dir="r" state="m"/>
    <connection from=":market_36" to="station" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":market_19" to="bridge" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":market_20" to="church" fromLane="0" toLane="1" via=":market_37_0" dir="l" state="m"/>
    <connection from=":market_37" to="church" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":market_21" to="station" fromLane="0" toLane="2" via=":market_38_0" dir="r" state="m"/>
    <connection from=":market_38" to="station" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":market_22" to="bridge" fromLane="0" toLane="2" dir="s" state="M"/>
    <connection from=":market_23" to="church" fromLane="0" toLane="2" via=":market_39_0" dir="l" state="m"/>
    <connection from=":market_39" to="church" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":north_0" to="crescent" fromLane="0" toLane="1" via=":north_17_0" dir="r" state="m"/>
    <connection from=":north_17" to="crescent" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":north_1" to="-church" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":north_1" to="-church" fromLane="1" toLane="3" dir="s" state="M"/>
    <connection from=":north_3" to="quay" fromLane="0" toLane="1" via=":north_18_0" dir="l" state="m"/>
    <connection from=":north_18" to="quay" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":north_4" to="hill" fromLane="0" toLane="1" via=":north_19_0" dir="r" state="m"/>
    <connection from=":north_19" to="hill" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":north_5" to="crescent" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":north_6" to="-church" fromLane="0" toLane="1" via=":north_20_0" dir="l" state="m"/>
    <connection from=":north_20" to="-church" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":north_6" to="-church" fromLane="1" toLane="3" via=":north_21_0" dir="l" state="m"/>
    <connection from=":north_21" to="-church" fromLane="0" toLane="3" dir="l" state="m"/>
    <connection from=":north_8" to="quay" fromLane="0" toLane="1" via=":north_22_0" dir="r" state="m"/>
    <connection from=":north_22" to="quay" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":north_9" to="hill" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":north_10" to="quay" fromLane="0" toLane="1" via=":north_23_0" dir="r" state="m"/>
    <connection from=":north_23" to="quay" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":north_11" to="hill" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":north_12" to="crescent" fromLane="0" toLane="1" via=":north_24_0" dir="l" state="m"/>
    <connection from=":north_24" to="crescent" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":north_13" to="-church" fromLane="0" toLane="1" via=":north_25_0" dir="r" state="m"/>
    <connection from=":north_25" to="-church" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":north_13" to="-church" fromLane="1" toLane="2" via=":north_26_0" dir="r" state="m"/>
    <connection from=":north_26" to="-church" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":north_15" to="quay" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":north_16" to="hill" fromLane="0" toLane="1" via=":north_27_0" dir="l" state="m"/>
    <connection from=":north_27" to="hill" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":ringE_0" to="ring0" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ringE_0" to="ring0" fromLane="1" toLane="0" dir="r" state="M"/>
    <connection from=":ringE_2" to="-high" fromLane="0" toLane="1" via=":ringE_6_0" dir="r" state="m"/>
    <connection from=":ringE_6" to="-high" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":ringE_2" to="-high" fromLane="1" toLane="2" via=":ringE_7_0" dir="r" state="m"/>
    <connection from=":ringE_7" to="-high" fromLane="0" toLane="2" dir="r" state="m"/>
    <connection from=":ringE_2" to="-high" fromLane="2" toLane="3" via=":ringE_8_0" dir="r" state="m"/>
    <connection from=":ringE_8" to="-high" fromLane="0" toLane="3" dir="r" state="m"/>
    <connection from=":ringE_5" to="ring0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringN_0" to="ring1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ringN_1" to="-crescent" fromLane="0" toLane="1" via=":ringN_3_0" dir="r" state="m"/>
    <connection from=":ringN_3" to="-crescent" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":ringN_2" to="ring1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringS_0" to="ring3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":ringS_1" to="-park" fromLane="0" toLane="1" via=":ringS_3_0" dir="r" state="m"/>
    <connection from=":ringS_3" to="-park" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":ringS_2" to="ring3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringW_0" to="west" fromLane="0" toLane="1" via=":ringW_3_0" dir="r" state="m"/>
    <connection from=":ringW_3" to="west" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":ringW_1" to="ring2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringW_2" to="ring2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":south_0" to="park" fromLane="0" toLane="1" via=":south_17_0" dir="r" state="m"/>
    <connection from=":south_17" to="park" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":south_1" to="school" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":south_2" to="park" fromLane="0" toLane="1" via=":south_18_0" dir="r" state="m"/>
    <connection from=":south_18" to="park" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":south_3" to="school" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":south_4" to="-quay" fromLane="0" toLane="1" via=":south_19_0" dir="l" state="m"/>
    <connection from=":south_19" to="-quay" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":south_5" to="-station" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":south_5" to="-station" fromLane="1" toLane="2" dir="r" state="M"/>
    <connection from=":south_7" to="park" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":south_8" to="school" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":south_9" to="-quay" fromLane="0" toLane="1" via=":south_20_0" dir="r" state="m"/>
    <connection from=":south_20" to="-quay" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":south_10" to="-station" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":south_10" to="-station" fromLane="1" toLane="3" dir="s" state="M"/>
    <connection from=":south_12" to="park" fromLane="0" toLane="1" via=":south_21_0" dir="l" state="m"/>
    <connection from=":south_21" to="park" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":south_13" to="school" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":south_14" to="-quay" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":south_15" to="-station" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":south_15" to="-station" fromLane="1" toLane="3" dir="l" state="M"/>

    <connection from=":east_c0" to=":east_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":east_c1" to=":east_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":east_c2" to=":east_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":east_w0" to=":east_c2" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":east_w0" to="-bridge" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-mill" to=":east_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":east_w1" to=":east_c0" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":east_w1" to="mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-farm" to=":east_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":east_w2" to=":east_c1" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":east_w2" to="farm" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="bridge" to=":east_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":farmEnd_w0" to="-farm" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="farm" to=":farmEnd_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_c0" to=":market_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_c1" to=":market_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_c2" to=":market_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_c3" to=":market_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_w0" to=":market_c3" fromLane="0" toLane="0" tl="market" linkIndex="27" dir="s" state="M"/>
    <connection from=":market_w0" to="high" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-church" to=":market_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_w1" to=":market_c0" fromLane="0" toLane="0" tl="market" linkIndex="24" dir="s" state="M"/>
    <connection from=":market_w1" to="church" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-bridge" to=":market_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_w2" to=":market_c1" fromLane="0" toLane="0" tl="market" linkIndex="25" dir="s" state="M"/>
    <connection from=":market_w2" to="bridge" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-station" to=":market_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":market_w3" to=":market_c2" fromLane="0" toLane="0" tl="market" linkIndex="26" dir="s" state="M"/>
    <connection from=":market_w3" to="station" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-high" to=":market_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":millEnd_w0" to="-mill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="mill" to=":millEnd_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_c0" to=":north_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_c1" to=":north_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_c2" to=":north_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_c3" to=":north_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_w0" to=":north_c3" fromLane="0" toLane="0" tl="north" linkIndex="20" dir="s" state="M"/>
    <connection from=":north_w0" to="crescent" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-hill" to=":north_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_w1" to=":north_c0" fromLane="0" toLane="0" tl="north" linkIndex="17" dir="s" state="M"/>
    <connection from=":north_w1" to="hill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-quay" to=":north_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_w2" to=":north_c1" fromLane="0" toLane="0" tl="north" linkIndex="18" dir="s" state="M"/>
    <connection from=":north_w2" to="quay" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="church" to=":north_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":north_w3" to=":north_c2" fromLane="0" toLane="0" tl="north" linkIndex="19" dir="s" state="M"/>
    <connection from=":north_w3" to="-church" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-crescent" to=":north_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":northEnd_w0" to="-hill" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="hill" to=":northEnd_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringE_c0" to=":ringE_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="high" to=":ringE_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringE_w1" to=":ringE_c0" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":ringE_w1" to="-high" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringN_c0" to=":ringN_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="crescent" to=":ringN_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringN_w1" to=":ringN_c0" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":ringN_w1" to="-crescent" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringS_c0" to=":ringS_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="park" to=":ringS_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringS_w1" to=":ringS_c0" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":ringS_w1" to="-park" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringW_c0" to=":ringW_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-west" to=":ringW_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":ringW_w1" to=":ringW_c0" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":ringW_w1" to="west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_c0" to=":south_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_c1" to=":south_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_c2" to=":south_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_c3" to=":south_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_w0" to=":south_c3" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":south_w0" to="park" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="station" to=":south_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_w1" to=":south_c0" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":south_w1" to="-station" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="quay" to=":south_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_w2" to=":south_c1" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":south_w2" to="-quay" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-school" to=":south_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":south_w3" to=":south_c2" fromLane="0" toLane="0" dir="s" state="m"/>
    <connection from=":south_w3" to="school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="-park" to=":south_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":southEnd_w0" to="-school" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="school" to=":southEnd_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":westEnd_w0" to="-west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="west" to=":westEnd_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <roundabout nodes="ringE ringN ringS ringW" edges="ring0 ring1 ring2 ring3"/>

</net>
