<?xml version="1.0" encoding="UTF-8"?>

<!-- generated on 2026-12-31 00:55:07 by Eclipse SUMO netconvert Version 1.15.0
<configuration xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/netconvertConfiguration.xsd">

    <input>
        <node-files value="corridor.nod.xml"/>
        <edge-files value="corridor.edg.xml"/>
    </input>

    <output>
        <output-file value="../corridor.net.xml"/>
        <output.street-names value="true"/>
    </output>

    <processing>
        <offset.disable-normalization value="true"/>
    </processing>

    <tls_building>
        <tls.cycle.time value="60"/>
        <tls.yellow.time value="3"/>
        <tls.allred.time value="2"/>
        <tls.left-green.time value="0"/>
    </tls_building>

    <junctions>
        <no-turnarounds value="true"/>
        <junctions.corner-detail value="8"/>
    </junctions>

    <report>
        <xml-validation value="never"/>
    </report>

</configuration>
-->

<net version="1.9" junctionCornerDetail="8" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="0.00,-130.00,1000.00,130.00" origBoundary="0.00,-130.00,1000.00,130.00" projParameter="!"/>

    <edge id=":A_0" function="internal">
        <lane id=":A_0_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="198.40,10.90 198.05,8.23 197.00,6.32 195.25,5.18 192.80,4.80"/>
    </edge>
    <edge id=":A_1" function="internal">
        <lane id=":A_1_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="198.40,10.90 198.40,-10.90"/>
    </edge>
    <edge id=":A_2" function="internal">
        <lane id=":A_2_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="198.40,10.90 198.95,5.43 199.07,5.16"/>
    </edge>
    <edge id=":A_14" function="internal">
        <lane id=":A_14_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="199.07,5.16 200.60,1.53 203.35,-0.82 207.20,-1.60"/>
    </edge>
    <edge id=":A_3" function="internal">
        <lane id=":A_3_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="207.20,4.80 204.75,5.18 203.00,6.32 201.95,8.23 201.60,10.90"/>
    </edge>
    <edge id=":A_4" function="internal">
        <lane id=":A_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="207.20,4.80 192.80,4.80"/>
        <lane id=":A_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="207.20,1.60 192.80,1.60"/>
    </edge>
    <edge id=":A_6" function="internal">
        <lane id=":A_6_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="207.20,1.60 203.66,0.88"/>
    </edge>
    <edge id=":A_15" function="internal">
        <lane id=":A_15_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="203.66,0.88 203.35,0.82 200.60,-1.52 198.95,-5.43 198.40,-10.90"/>
    </edge>
    <edge id=":A_7" function="internal">
        <lane id=":A_7_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="201.60,-10.90 201.95,-8.23 203.00,-6.32 204.75,-5.18 207.20,-4.80"/>
    </edge>
    <edge id=":A_8" function="internal">
        <lane id=":A_8_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="201.60,-10.90 201.60,10.90"/>
    </edge>
    <edge id=":A_9" function="internal">
        <lane id=":A_9_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="201.60,-10.90 201.05,-5.43 200.93,-5.16"/>
    </edge>
    <edge id=":A_16" function="internal">
        <lane id=":A_16_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="200.93,-5.16 199.40,-1.52 196.65,0.82 192.80,1.60"/>
    </edge>
    <edge id=":A_10" function="internal">
        <lane id=":A_10_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="192.80,-4.80 195.25,-5.18 197.00,-6.32 198.05,-8.23 198.40,-10.90"/>
    </edge>
    <edge id=":A_11" function="internal">
        <lane id=":A_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="192.80,-4.80 207.20,-4.80"/>
        <lane id=":A_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="192.80,-1.60 207.20,-1.60"/>
    </edge>
    <edge id=":A_13" function="internal">
        <lane id=":A_13_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="192.80,-1.60 196.34,-0.88"/>
    </edge>
    <edge id=":A_17" function="internal">
        <lane id=":A_17_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="196.34,-0.88 196.65,-0.82 199.40,1.52 201.05,5.43 201.60,10.90"/>
    </edge>
    <edge id=":B_0" function="internal">
        <lane id=":B_0_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="398.40,10.90 398.05,8.23 397.00,6.32 395.25,5.18 392.80,4.80"/>
    </edge>
    <edge id=":B_1" function="internal">
        <lane id=":B_1_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="398.40,10.90 398.40,-10.90"/>
    </edge>
    <edge id=":B_2" function="internal">
        <lane id=":B_2_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="398.40,10.90 398.95,5.43 399.07,5.16"/>
    </edge>
    <edge id=":B_14" function="internal">
        <lane id=":B_14_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="399.07,5.16 400.60,1.53 403.35,-0.82 407.20,-1.60"/>
    </edge>
    <edge id=":B_3" function="internal">
        <lane id=":B_3_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="407.20,4.80 404.75,5.18 403.00,6.32 401.95,8.23 401.60,10.90"/>
    </edge>
    <edge id=":B_4" function="internal">
        <lane id=":B_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="407.20,4.80 392.80,4.80"/>
        <lane id=":B_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="407.20,1.60 392.80,1.60"/>
    </edge>
    <edge id=":B_6" function="internal">
        <lane id=":B_6_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="407.20,1.60 403.66,0.88"/>
    </edge>
    <edge id=":B_15" function="internal">
        <lane id=":B_15_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="403.66,0.88 403.35,0.82 400.60,-1.53 398.95,-5.43 398.40,-10.90"/>
    </edge>
    <edge id=":B_7" function="internal">
        <lane id=":B_7_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="401.60,-10.90 401.95,-8.23 403.00,-6.32 404.75,-5.18 407.20,-4.80"/>
    </edge>
    <edge id=":B_8" function="internal">
        <lane id=":B_8_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="401.60,-10.90 401.60,10.90"/>
    </edge>
    <edge id=":B_9" function="internal">
        <lane id=":B_9_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="401.60,-10.90 401.05,-5.43 400.93,-5.16"/>
    </edge>
    <edge id=":B_16" function="internal">
        <lane id=":B_16_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="400.93,-5.16 399.40,-1.53 396.65,0.82 392.80,1.60"/>
    </edge>
    <edge id=":B_10" function="internal">
        <lane id=":B_10_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="392.80,-4.80 395.25,-5.18 397.00,-6.33 398.05,-8.23 398.40,-10.90"/>
    </edge>
    <edge id=":B_11" function="internal">
        <lane id=":B_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="392.80,-4.80 407.20,-4.80"/>
        <lane id=":B_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="392.80,-1.60 407.20,-1.60"/>
    </edge>
    <edge id=":B_13" function="internal">
        <lane id=":B_13_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="392.80,-1.60 396.34,-0.88"/>
    </edge>
    <edge id=":B_17" function="internal">
        <lane id=":B_17_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="396.34,-0.88 396.65,-0.82 399.40,1.52 401.05,5.43 401.60,10.90"/>
    </edge>
    <edge id=":C_0" function="internal">
        <lane id=":C_0_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="598.40,10.90 598.05,8.23 597.00,6.33 595.25,5.18 592.80,4.80"/>
    </edge>
    <edge id=":C_1" function="internal">
        <lane id=":C_1_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="598.40,10.90 598.40,-10.90"/>
    </edge>
    <edge id=":C_2" function="internal">
        <lane id=":C_2_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="598.40,10.90 598.95,5.43 599.07,5.16"/>
    </edge>
    <edge id=":C_14" function="internal">
        <lane id=":C_14_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="599.07,5.16 600.60,1.53 603.35,-0.82 607.20,-1.60"/>
    </edge>
    <edge id=":C_3" function="internal">
        <lane id=":C_3_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="607.20,4.80 604.75,5.18 603.00,6.32 601.95,8.23 601.60,10.90"/>
    </edge>
    <edge id=":C_4" function="internal">
        <lane id=":C_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="607.20,4.80 592.80,4.80"/>
        <lane id=":C_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="607.20,1.60 592.80,1.60"/>
    </edge>
    <edge id=":C_6" function="internal">
        <lane id=":C_6_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="607.20,1.60 603.66,0.88"/>
    </edge>
    <edge id=":C_15" function="internal">
        <lane id=":C_15_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="603.66,0.88 603.35,0.82 600.60,-1.52 598.95,-5.43 598.40,-10.90"/>
    </edge>
    <edge id=":C_7" function="internal">
        <lane id=":C_7_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="601.60,-10.90 601.95,-8.23 603.00,-6.32 604.75,-5.18 607.20,-4.80"/>
    </edge>
    <edge id=":C_8" function="internal">
        <lane id=":C_8_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="601.60,-10.90 601.60,10.90"/>
    </edge>
    <edge id=":C_9" function="internal">
        <lane id=":C_9_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="601.60,-10.90 601.05,-5.43 600.93,-5.16"/>
    </edge>
    <edge id=":C_16" function="internal">
        <lane id=":C_16_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="600.93,-5.16 599.40,-1.53 596.65,0.82 592.80,1.60"/>
    </edge>
    <edge id=":C_10" function="internal">
        <lane id=":C_10_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="592.80,-4.80 595.25,-5.18 597.00,-6.32 598.05,-8.23 598.40,-10.90"/>
    </edge>
    <edge id=":C_11" function="internal">
        <lane id=":C_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="592.80,-4.80 607.20,-4.80"/>
        <lane id=":C_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="592.80,-1.60 607.20,-1.60"/>
    </edge>
    <edge id=":C_13" function="internal">
        <lane id=":C_13_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="592.80,-1.60 596.34,-0.88"/>
    </edge>
    <edge id=":C_17" function="internal">
        <lane id=":C_17_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="596.34,-0.88 596.65,-0.82 599.40,1.52 601.05,5.43 601.60,10.90"/>
    </edge>
    <edge id=":D_0" function="internal">
        <lane id=":D_0_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="798.40,10.90 798.05,8.23 797.00,6.32 795.25,5.18 792.80,4.80"/>
    </edge>
    <edge id=":D_1" function="internal">
        <lane id=":D_1_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="798.40,10.90 798.40,-10.90"/>
    </edge>
    <edge id=":D_2" function="internal">
        <lane id=":D_2_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="798.40,10.90 798.95,5.43 799.07,5.16"/>
    </edge>
    <edge id=":D_14" function="internal">
        <lane id=":D_14_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="799.07,5.16 800.60,1.53 803.35,-0.82 807.20,-1.60"/>
    </edge>
    <edge id=":D_3" function="internal">
        <lane id=":D_3_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="807.20,4.80 804.75,5.18 803.00,6.32 801.95,8.23 801.60,10.90"/>
    </edge>
    <edge id=":D_4" function="internal">
        <lane id=":D_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="807.20,4.80 792.80,4.80"/>
        <lane id=":D_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="807.20,1.60 792.80,1.60"/>
    </edge>
    <edge id=":D_6" function="internal">
        <lane id=":D_6_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="807.20,1.60 803.66,0.88"/>
    </edge>
    <edge id=":D_15" function="internal">
        <lane id=":D_15_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="803.66,0.88 803.35,0.82 800.60,-1.52 798.95,-5.43 798.40,-10.90"/>
    </edge>
    <edge id=":D_7" function="internal">
        <lane id=":D_7_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="801.60,-10.90 801.95,-8.23 803.00,-6.32 804.75,-5.18 807.20,-4.80"/>
    </edge>
    <edge id=":D_8" function="internal">
        <lane id=":D_8_0" index="0" disallow="pedestrian" speed="11.11" length="21.80" shape="801.60,-10.90 801.60,10.90"/>
    </edge>
    <edge id=":D_9" function="internal">
        <lane id=":D_9_0" index="0" disallow="pedestrian" speed="8.77" length="5.79" shape="801.60,-10.90 801.05,-5.43 800.93,-5.16"/>
    </edge>
    <edge id=":D_16" function="internal">
        <lane id=":D_16_0" index="0" disallow="pedestrian" speed="8.77" length="11.49" shape="800.93,-5.16 799.40,-1.53 796.65,0.82 792.80,1.60"/>
    </edge>
    <edge id=":D_10" function="internal">
        <lane id=":D_10_0" index="0" disallow="pedestrian" speed="6.64" length="9.44" shape="792.80,-4.80 795.25,-5.18 797.00,-6.32 798.05,-8.23 798.40,-10.90"/>
    </edge>
    <edge id=":D_11" function="internal">
        <lane id=":D_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="792.80,-4.80 807.20,-4.80"/>
        <lane id=":D_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="792.80,-1.60 807.20,-1.60"/>
    </edge>
    <edge id=":D_13" function="internal">
        <lane id=":D_13_0" index="0" disallow="pedestrian" speed="8.77" length="3.61" shape="792.80,-1.60 796.34,-0.88"/>
    </edge>
    <edge id=":D_17" function="internal">
        <lane id=":D_17_0" index="0" disallow="pedestrian" speed="8.77" length="13.67" shape="796.34,-0.88 796.65,-0.82 799.40,1.52 801.05,5.43 801.60,10.90"/>
    </edge>

    <edge id="AnorthIn" from="Anorth" to="A" name="Abbey Road" priority="1">
        <lane id="AnorthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="195.55,130.00 195.55,10.90"/>
        <lane id="AnorthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="198.40,130.00 198.40,10.90"/>
    </edge>
    <edge id="AnorthOut" from="A" to="Anorth" name="Abbey Road" priority="1">
        <lane id="AnorthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="204.45,10.90 204.45,130.00"/>
        <lane id="AnorthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="201.60,10.90 201.60,130.00"/>
    </edge>
    <edge id="AsouthIn" from="Asouth" to="A" name="Abbey Road" priority="1">
        <lane id="AsouthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="204.45,-130.00 204.45,-10.90"/>
        <lane id="AsouthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="201.60,-130.00 201.60,-10.90"/>
    </edge>
    <edge id="AsouthOut" from="A" to="Asouth" name="Abbey Road" priority="1">
        <lane id="AsouthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="195.55,-10.90 195.55,-130.00"/>
        <lane id="AsouthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="198.40,-10.90 198.40,-130.00"/>
    </edge>
    <edge id="BnorthIn" from="Bnorth" to="B" name="Baker Street" priority="1">
        <lane id="BnorthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="395.55,130.00 395.55,10.90"/>
        <lane id="BnorthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="398.40,130.00 398.40,10.90"/>
    </edge>
    <edge id="BnorthOut" from="B" to="Bnorth" name="Baker Street" priority="1">
        <lane id="BnorthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="404.45,10.90 404.45,130.00"/>
        <lane id="BnorthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="401.60,10.90 401.60,130.00"/>
    </edge>
    <edge id="BsouthIn" from="Bsouth" to="B" name="Baker Street" priority="1">
        <lane id="BsouthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="404.45,-130.00 404.45,-10.90"/>
        <lane id="BsouthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="401.60,-130.00 401.60,-10.90"/>
    </edge>
    <edge id="BsouthOut" from="B" to="Bsouth" name="Baker Street" priority="1">
        <lane id="BsouthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="395.55,-10.90 395.55,-130.00"/>
        <lane id="BsouthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="398.40,-10.90 398.40,-130.00"/>
    </edge>
    <edge id="CnorthIn" from="Cnorth" to="C" name="Castle Lane" priority="1">
        <lane id="CnorthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="595.55,130.00 595.55,10.90"/>
        <lane id="CnorthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="598.40,130.00 598.40,10.90"/>
    </edge>
    <edge id="CnorthOut" from="C" to="Cnorth" name="Castle Lane" priority="1">
        <lane id="CnorthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="604.45,10.90 604.45,130.00"/>
        <lane id="CnorthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="601.60,10.90 601.60,130.00"/>
    </edge>
    <edge id="CsouthIn" from="Csouth" to="C" name="Castle Lane" priority="1">
        <lane id="CsouthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="604.45,-130.00 604.45,-10.90"/>
        <lane id="CsouthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="601.60,-130.00 601.60,-10.90"/>
    </edge>
    <edge id="CsouthOut" from="C" to="Csouth" name="Castle Lane" priority="1">
        <lane id="CsouthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="595.55,-10.90 595.55,-130.00"/>
        <lane id="CsouthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="598.40,-10.90 598.40,-130.00"/>
    </edge>
    <edge id="DnorthIn" from="Dnorth" to="D" name="Dock Road" priority="1">
        <lane id="DnorthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="795.55,130.00 795.55,10.90"/>
        <lane id="DnorthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="798.40,130.00 798.40,10.90"/>
    </edge>
    <edge id="DnorthOut" from="D" to="Dnorth" name="Dock Road" priority="1">
        <lane id="DnorthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="804.45,10.90 804.45,130.00"/>
        <lane id="DnorthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="801.60,10.90 801.60,130.00"/>
    </edge>
    <edge id="DsouthIn" from="Dsouth" to="D" name="Dock Road" priority="1">
        <lane id="DsouthIn_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="804.45,-130.00 804.45,-10.90"/>
        <lane id="DsouthIn_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="801.60,-130.00 801.60,-10.90"/>
    </edge>
    <edge id="DsouthOut" from="D" to="Dsouth" name="Dock Road" priority="1">
        <lane id="DsouthOut_0" index="0" allow="pedestrian" speed="11.11" length="119.10" width="2.50" shape="795.55,-10.90 795.55,-130.00"/>
        <lane id="DsouthOut_1" index="1" disallow="pedestrian" speed="11.11" length="119.10" shape="798.40,-10.90 798.40,-130.00"/>
    </edge>
    <edge id="e0" from="west" to="A" name="Station Avenue" priority="2">
        <lane id="e0_0" index="0" allow="pedestrian" speed="13.89" length="192.80" width="3.00" shape="0.00,-7.90 192.80,-7.90"/>
        <lane id="e0_1" index="1" disallow="pedestrian" speed="13.89" length="192.80" shape="0.00,-4.80 192.80,-4.80"/>
        <lane id="e0_2" index="2" disallow="pedestrian" speed="13.89" length="192.80" shape="0.00,-1.60 192.80,-1.60"/>
    </edge>
    <edge id="e1" from="A" to="B" name="Station Avenue" priority="2">
        <lane id="e1_0" index="0" allow="pedestrian" speed="13.89" length="185.60" width="3.00" shape="207.20,-7.90 392.80,-7.90"/>
        <lane id="e1_1" index="1" disallow="pedestrian" speed="13.89" length="185.60" shape="207.20,-4.80 392.80,-4.80"/>
        <lane id="e1_2" index="2" disallow="pedestrian" speed="13.89" length="185.60" shape="207.20,-1.60 392.80,-1.60"/>
    </edge>
    <edge id="e2" from="B" to="C" name="Station Avenue" priority="2">
        <lane id="e2_0" index="0" allow="pedestrian" speed="13.89" length="185.60" width="3.00" shape="407.20,-7.90 592.80,-7.90"/>
        <lane id="e2_1" index="1" disallow="pedestrian" speed="13.89" length="185.60" shape="407.20,-4.80 592.80,-4.80"/>
        <lane id="e2_2" index="2" disallow="pedestrian" speed="13.89" length="185.60" shape="407.20,-1.60 592.80,-1.60"/>
    </edge>
    <edge id="e3" from="C" to="D" name="Station Avenue" priority="2">
        <lane id="e3_0" index="0" allow="pedestrian" speed="13.89" length="185.60" width="3.00" shape="607.20,-7.90 792.80,-7.90"/>
        <lane id="e3_1" index="1" disallow="pedestrian" speed="13.89" length="185.60" shape="607.20,-4.80 792.80,-4.80"/>
        <lane id="e3_2" index="2" disallow="pedestrian" speed="13.89" length="185.60" shape="607.20,-1.60 792.80,-1.60"/>
    </edge>
    <edge id="e4" from="D" to="east" name="Station Avenue" priority="2">
        <lane id="e4_0" index="0" allow="pedestrian" speed="13.89" length="192.80" width="3.00" shape="807.20,-7.90 1000.00,-7.90"/>
        <lane id="e4_1" index="1" disallow="pedestrian" speed="13.89" length="192.80" shape="807.20,-4.80 1000.00,-4.80"/>
        <lane id="e4_2" index="2" disallow="pedestrian" speed="13.89" length="192.80" shape="807.20,-1.60 1000.00,-1.60"/>
    </edge>
    <edge id="w0" from="A" to="west" name="Station Avenue" priority="2">
        <lane id="w0_0" index="0" allow="pedestrian" speed="13.89" length="192.80" width="3.00" shape="192.80,7.90 0.00,7.90"/>
        <lane id="w0_1" index="1" disallow="pedestrian" speed="13.89" length="192.80" shape="192.80,4.80 0.00,4.80"/>
        <lane id="w0_2" index="2" disallow="pedestrian" speed="13.89" length="192.80" shape="192.80,1.60 0.00,1.60"/>
    </edge>
    <edge id="w1" from="B" to="A" name="Station Avenue" priority="2">
        <lane id="w1_0" index="0" allow="pedestrian" speed="13.89" length="185.60" width="3.00" shape="392.80,7.90 207.20,7.90"/>
        <lane id="w1_1" index="1" disallow="pedestrian" speed="13.89" length="185.60" shape="392.80,4.80 207.20,4.80"/>
        <lane id="w1_2" index="2" disallow="pedestrian" speed="13.89" length="185.60" shape="392.80,1.60 207.20,1.60"/>
    </edge>
    <edge id="w2" from="C" to="B" name="Station Avenue" priority="2">
        <lane id="w2_0" index="0" allow="pedestrian" speed="13.89" length="185.60" width="3.00" shape="592.80,7.90 407.20,7.90"/>
        <lane id="w2_1" index="1" disallow="pedestrian" speed="13.89" length="185.60" shape="592.80,4.80 407.20,4.80"/>
        <lane id="w2_2" index="2" disallow="pedestrian" speed="13.89" length="185.60" shape="592.80,1.60 407.20,1.60"/>
    </edge>
    <edge id="w3" from="D" to="C" name="Station Avenue" priority="2">
        <lane id="w3_0" index="0" allow="pedestrian" speed="13.89" length="185.60" width="3.00" shape="792.80,7.90 607.20,7.90"/>
        <lane id="w3_1" index="1" disallow="pedestrian" speed="13.89" length="185.60" shape="792.80,4.80 607.20,4.80"/>
        <lane id="w3_2" index="2" disallow="pedestrian" speed="13.89" length="185.60" shape="792.80,1.60 607.20,1.60"/>
    </edge>
    <edge id="w4" from="east" to="D" name="Station Avenue" priority="2">
        <lane id="w4_0" index="0" allow="pedestrian" speed="13.89" length="192.80" width="3.00" shape="1000.00,7.90 807.20,7.90"/>
        <lane id="w4_1" index="1" disallow="pedestrian" speed="13.89" length="192.80" shape="1000.00,4.80 807.20,4.80"/>
        <lane id="w4_2" index="2" disallow="pedestrian" speed="13.89" length="192.80" shape="1000.00,1.60 807.20,1.60"/>
    </edge>

    <tlLogic id="A" type="static" programID="0" offset="0">
        <phase duration="25" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="25" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B" type="static" programID="0" offset="0">
        <phase duration="25" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="25" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C" type="static" programID="0" offset="0">
        <phase duration="25" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="25" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="D" type="static" programID="0" offset="0">
        <phase duration="25" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="25" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="A" type="traffic_light" x="200.00" y="0.00" incLanes="AnorthIn_0 AnorthIn_1 w1_0 w1_1 w1_2 AsouthIn_0 AsouthIn_1 e0_0 e0_1 e0_2" intLanes=":A_0_0 :A_1_0 :A_14_0 :A_3_0 :A_4_0 :A_4_1 :A_15_0 :A_7_0 :A_8_0 :A_16_0 :A_10_0 :A_11_0 :A_11_1 :A_17_0" shape="194.30,10.90 205.70,10.90 205.77,10.31 205.87,10.07 206.00,9.86 206.16,9.70 206.37,9.57 206.61,9.47 206.89,9.42 207.20,9.40 207.20,-9.40 206.61,-9.47 206.37,-9.57 206.16,-9.70 206.00,-9.86 205.87,-10.07 205.77,-10.31 205.72,-10.59 205.70,-10.90 194.30,-10.90 194.23,-10.31 194.13,-10.07 194.00,-9.86 193.84,-9.70 193.63,-9.57 193.39,-9.47 193.11,-9.42 192.80,-9.40 192.80,9.40 193.39,9.47 193.63,9.57 193.84,9.70 194.00,9.86 194.13,10.07 194.23,10.31 194.28,10.59">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="Anorth" type="dead_end" x="200.00" y="130.00" incLanes="AnorthOut_0 AnorthOut_1" intLanes="" shape="200.00,130.00 205.70,130.00 200.00,130.00"/>
    <junction id="Asouth" type="dead_end" x="200.00" y="-130.00" incLanes="AsouthOut_0 AsouthOut_1" intLanes="" shape="200.00,-130.00 194.30,-130.00 200.00,-130.00"/>
    <junction id="B" type="traffic_light" x="400.00" y="0.00" incLanes="BnorthIn_0 BnorthIn_1 w2_0 w2_1 w2_2 BsouthIn_0 BsouthIn_1 e1_0 e1_1 e1_2" intLanes=":B_0_0 :B_1_0 :B_14_0 :B_3_0 :B_4_0 :B_4_1 :B_15_0 :B_7_0 :B_8_0 :B_16_0 :B_10_0 :B_11_0 :B_11_1 :B_17_0" shape="394.30,10.90 405.70,10.90 405.77,10.31 405.87,10.07 406.00,9.86 406.16,9.70 406.37,9.57 406.61,9.47 406.89,9.42 407.20,9.40 407.20,-9.40 406.61,-9.47 406.37,-9.57 406.16,-9.70 406.00,-9.86 405.87,-10.07 405.77,-10.31 405.72,-10.59 405.70,-10.90 394.30,-10.90 394.23,-10.31 394.13,-10.07 394.00,-9.86 393.84,-9.70 393.63,-9.57 393.39,-9.47 393.11,-9.42 392.80,-9.40 392.80,9.40 393.39,9.47 393.63,9.57 393.84,9.70 394.00,9.86 394.13,10.07 394.23,10.31 394.28,10.59">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="Bnorth" type="dead_end" x="400.00" y="130.00" incLanes="BnorthOut_0 BnorthOut_1" intLanes="" shape="400.00,130.00 405.70,130.00 400.00,130.00"/>
    <junction id="Bsouth" type="dead_end" x="400.00" y="-130.00" incLanes="BsouthOut_0 BsouthOut_1" intLanes="" shape="400.00,-130.00 394.30,-130.00 400.00,-130.00"/>
    <junction id="C" type="traffic_light" x="600.00" y="0.00" incLanes="CnorthIn_0 CnorthIn_1 w3_0 w3_1 w3_2 CsouthIn_0 CsouthIn_1 e2_0 e2_1 e2_2" intLanes=":C_0_0 :C_1_0 :C_14_0 :C_3_0 :C_4_0 :C_4_1 :C_15_0 :C_7_0 :C_8_0 :C_16_0 :C_10_0 :C_11_0 :C_11_1 :C_17_0" shape="594.30,10.90 605.70,10.90 605.77,10.31 605.87,10.07 606.00,9.86 606.16,9.70 606.37,9.57 606.61,9.47 606.89,9.42 607.20,9.40 607.20,-9.40 606.61,-9.47 606.37,-9.57 606.16,-9.70 606.00,-9.86 605.87,-10.07 605.77,-10.31 605.72,-10.59 605.70,-10.90 594.30,-10.90 594.23,-10.31 594.13,-10.07 594.00,-9.86 593.84,-9.70 593.63,-9.57 593.39,-9.47 593.11,-9.42 592.80,-9.40 592.80,9.40 593.39,9.47 593.63,9.57 593.84,9.70 594.00,9.86 594.13,10.07 594.23,10.31 594.28,10.59">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="Cnorth" type="dead_end" x="600.00" y="130.00" incLanes="CnorthOut_0 CnorthOut_1" intLanes="" shape="600.00,130.00 605.70,130.00 600.00,130.00"/>
    <junction id="Csouth" type="dead_end" x="600.00" y="-130.00" incLanes="CsouthOut_0 CsouthOut_1" intLanes="" shape="600.00,-130.00 594.30,-130.00 600.00,-130.00"/>
    <junction id="D" type="traffic_light" x="800.00" y="0.00" incLanes="DnorthIn_0 DnorthIn_1 w4_0 w4_1 w4_2 DsouthIn_0 DsouthIn_1 e3_0 e3_1 e3_2" intLanes=":D_0_0 :D_1_0 :D_14_0 :D_3_0 :D_4_0 :D_4_1 :D_15_0 :D_7_0 :D_8_0 :D_16_0 :D_10_0 :D_11_0 :D_11_1 :D_17_0" shape="794.30,10.90 805.70,10.90 805.77,10.31 805.87,10.07 806.00,9.86 806.16,9.70 806.37,9.57 806.61,9.47 806.89,9.42 807.20,9.40 807.20,-9.40 806.61,-9.47 806.37,-9.57 806.16,-9.70 806.00,-9.86 805.87,-10.07 805.77,-10.31 805.72,-10.59 805.70,-10.90 794.30,-10.90 794.23,-10.31 794.13,-10.07 794.00,-9.86 793.84,-9.70 793.63,-9.57 793.39,-9.47 793.11,-9.42 792.80,-9.40 792.80,9.40 793.39,9.47 793.63,9.57 793.84,9.70 794.00,9.86 794.13,10.07 794.23,10.31 794.28,10.59">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="Dnorth" type="dead_end" x="800.00" y="130.00" incLanes="DnorthOut_0 DnorthOut_1" intLanes="" shape="800.00,130.00 805.70,130.00 800.00,130.00"/>
    <junction id="Dsouth" type="dead_end" x="800.00" y="-130.00" incLanes="DsouthOut_0 DsouthOut_1" intLanes="" shape="800.00,-130.00 794.30,-130.00 800.00,-130.00"/>
    <junction id="east" type="dead_end" x="1000.00" y="0.00" incLanes="e4_0 e4_1 e4_2" intLanes="" shape="1000.00,0.00 1000.00,-9.40 1000.00,0.00"/>
    <junction id="west" type="dead_end" x="0.00" y="0.00" incLanes="w0_0 w0_1 w0_2" intLanes="" shape="0.00,0.00 0.00,9.40 0.00,0.00"/>

    <junction id=":A_14_0" type="internal" x="199.07" y="5.16" incLanes=":A_2_0 AsouthIn_1" intLanes=":A_4_0 :A_4_1 :A_6_0 :A_7_0 :A_8_0 :A_11_0 :A_11_1 :A_13_0"/>
    <junction id=":A_15_0" type="internal" x="203.66" y="0.88" incLanes=":A_6_0 e0_1 e0_2" intLanes=":A_1_0 :A_2_0 :A_8_0 :A_9_0 :A_10_0 :A_11_0 :A_11_1"/>
    <junction id=":A_16_0" type="internal" x="200.93" y="-5.16" incLanes=":A_9_0 AnorthIn_1" intLanes=":A_0_0 :A_1_0 :A_4_0 :A_4_1 :A_6_0 :A_11_0 :A_11_1 :A_13_0"/>
    <junction id=":A_17_0" type="internal" x="196.34" y="-0.88" incLanes=":A_13_0 w1_1 w1_2" intLanes=":A_1_0 :A_2_0 :A_3_0 :A_4_0 :A_4_1 :A_8_0 :A_9_0"/>
    <junction id=":B_14_0" type="internal" x="399.07" y="5.16" incLanes=":B_2_0 BsouthIn_1" intLanes=":B_4_0 :B_4_1 :B_6_0 :B_7_0 :B_8_0 :B_11_0 :B_11_1 :B_13_0"/>
    <junction id=":B_15_0" type="internal" x="403.66" y="0.88" incLanes=":B_6_0 e1_1 e1_2" intLanes=":B_1_0 :B_2_0 :B_8_0 :B_9_0 :B_10_0 :B_11_0 :B_11_1"/>
    <junction id=":B_16_0" type="internal" x="400.93" y="-5.16" incLanes=":B_9_0 BnorthIn_1" intLanes=":B_0_0 :B_1_0 :B_4_0 :B_4_1 :B_6_0 :B_11_0 :B_11_1 :B_13_0"/>
    <junction id=":B_17_0" type="internal" x="396.34" y="-0.88" incLanes=":B_13_0 w2_1 w2_2" intLanes=":B_1_0 :B_2_0 :B_3_0 :B_4_0 :B_4_1 :B_8_0 :B_9_0"/>
    <junction id=":C_14_0" type="internal" x="599.07" y="5.16" incLanes=":C_2_0 CsouthIn_1" intLanes=":C_4_0 :C_4_1 :C_6_0 :C_7_0 :C_8_0 :C_11_0 :C_11_1 :C_13_0"/>
    <junction id=":C_15_0" type="internal" x="603.66" y="0.88" incLanes=":C_6_0 e2_1 e2_2" intLanes=":C_1_0 :C_2_0 :C_8_0 :C_9_0 :C_10_0 :C_11_0 :C_11_1"/>
    <junction id=":C_16_0" type="internal" x="600.93" y="-5.16" incLanes=":C_9_0 CnorthIn_1" intLanes=":C_0_0 :C_1_0 :C_4_0 :C_4_1 :C_6_0 :C_11_0 :C_11_1 :C_13_0"/>
    <junction id=":C_17_0" type="internal" x="596.34" y="-0.88" incLanes=":C_13_0 w3_1 w3_2" intLanes=":C_1_0 :C_2_0 :C_3_0 :C_4_0 :C_4_1 :C_8_0 :C_9_0"/>
    <junction id=":D_14_0" type="internal" x="799.07" y="5.16" incLanes=":D_2_0 DsouthIn_1" intLanes=":D_4_0 :D_4_1 :D_6_0 :D_7_0 :D_8_0 :D_11_0 :D_11_1 :D_13_0"/>
    <junction id=":D_15_0" type="internal" x="803.66" y="0.88" incLanes=":D_6_0 e3_1 e3_2" intLanes=":D_1_0 :D_2_0 :D_8_0 :D_9_0 :D_10_0 :D_11_0 :D_11_1"/>
    <junction id=":D_16_0" type="internal" x="800.93" y="-5.16" incLanes=":D_9_0 DnorthIn_1" intLanes=":D_0_0 :D_1_0 :D_4_0 :D_4_1 :D_6_0 :D_11_0 :D_11_1 :D_13_0"/>
    <junction id=":D_17_0" type="internal" x="796.34" y="-0.88" incLanes=":D_13_0 w4_1 w4_2" intLanes=":D_1_0 :D_2_0 :D_3_0 :D_4_0 :D_4_1 :D_8_0 :D_9_0"/>

    <connection from="AnorthIn" to="w0" fromLane="1" toLane="1" via=":A_0_0" tl="A" linkIndex="0" dir="r" state="o"/>
    <connection from="AnorthIn" to="AsouthOut" fromLane="1" toLane="1" via=":A_1_0" tl="A" linkIndex="1" dir="s" state="o"/>
    <connection from="AnorthIn" to="e1" fromLane="1" toLane="2" via=":A_2_0" tl="A" linkIndex="2" dir="l" state="o"/>
    <connection from="AsouthIn" to="e1" fromLane="1" toLane="1" via=":A_7_0" tl="A" linkIndex="7" dir="r" state="o"/>
    <connection from="AsouthIn" to="AnorthOut" fromLane="1" toLane="1" via=":A_8_0" tl="A" linkIndex="8" dir="s" state="o"/>
    <connection from="AsouthIn" to="w0" fromLane="1" toLane="2" via=":A_9_0" tl="A" linkIndex="9" dir="l" state="o"/>
    <connection from="BnorthIn" to="w1" fromLane="1" toLane="1" via=":B_0_0" tl="B" linkIndex="0" dir="r" state="o"/>
    <connection from="BnorthIn" to="BsouthOut" fromLane="1" toLane="1" via=":B_1_0" tl="B" linkIndex="1" dir="s" state="o"/>
    <connection from="BnorthIn" to="e2" fromLane="1" toLane="2" via=":B_2_0" tl="B" linkIndex="2" dir="l" state="o"/>
    <connection from="BsouthIn" to="e2" fromLane="1" toLane="1" via=":B_7_0" tl="B" linkIndex="7" dir="r" state="o"/>
    <connection from="BsouthIn" to="BnorthOut" fromLane="1" toLane="1" via=":B_8_0" tl="B" linkIndex="8" dir="s" state="o"/>
    <connection from="BsouthIn" to="w1" fromLane="1" toLane="2" via=":B_9_0" tl="B" linkIndex="9" dir="l" state="o"/>
    <connection from="CnorthIn" to="w2" fromLane="1" toLane="1" via=":C_0_0" tl="C" linkIndex="0" dir="r" state="o"/>
    <connection from="CnorthIn" to="CsouthOut" fromLane="1" toLane="1" via=":C_1_0" tl="C" linkIndex="1" dir="s" state="o"/>
    <connection from="CnorthIn" to="e3" fromLane="1" toLane="2" via=":C_2_0" tl="C" linkIndex="2" dir="l" state="o"/>
    <connection from="CsouthIn" to="e3" fromLane="1" toLane="1" via=":C_7_0" tl="C" linkIndex="7" dir="r" state="o"/>
    <connection from="CsouthIn" to="CnorthOut" fromLane="1" toLane="1" via=":C_8_0" tl="C" linkIndex="8" dir="s" state="o"/>
    <connection from="CsouthIn" to="w2" fromLane="1" toLane="2" via=":C_9_0" tl="C" linkIndex="9" dir="l" state="o"/>
    <connection from="DnorthIn" to="w3" fromLane="1" toLane="1" via=":D_0_0" tl="D" linkIndex="0" dir="r" state="o"/>
    <connection from="DnorthIn" to="DsouthOut" fromLane="1" toLane="1" via=":D_1_0" tl="D" linkIndex="1" dir="s" state="o"/>
    <connection from="DnorthIn" to="e4" fromLane="1" toLane="2" via=":D_2_0" tl="D" linkIndex="2" dir="l" state="o"/>
    <connection from="DsouthIn" to="e4" fromLane="1" toLane="1" via=":D_7_0" tl="D" linkIndex="7" dir="r" state="o"/>
    <connection from="DsouthIn" to="DnorthOut" fromLane="1" toLane="1" via=":D_8_0" tl="D" linkIndex="8" dir="s" state="o"/>
    <connection from="DsouthIn" to="w3" fromLane="1" toLane="2" via=":D_9_0" tl="D" linkIndex="9" dir="l" state="o"/>
    <connection from="e0" to="AsouthOut" fromLane="1" toLane="1" via=":A_10_0" tl="A" linkIndex="10" dir="r" state="O"/>
    <connection from="e0" to="e1" fromLane="1" toLane="1" via=":A_11_0" tl="A" linkIndex="11" dir="s" state="O"/>
    <connection from="e0" to="e1" fromLane="2" toLane="2" via=":A_11_1" tl="A" linkIndex="12" dir="s" state="O"/>
    <connection from="e0" to="AnorthOut" fromLane="2" toLane="1" via=":A_13_0" tl="A" linkIndex="13" dir="l" state="o"/>
    <connection from="e1" to="BsouthOut" fromLane="1" toLane="1" via=":B_10_0" tl="B" linkIndex="10" dir="r" state="O"/>
    <connection from="e1" to="e2" fromLane="1" toLane="1" via=":B_11_0" tl="B" linkIndex="11" dir="s" state="O"/>
    <connection from="e1" to="e2" fromLane="2" toLane="2" via=":B_11_1" tl="B" linkIndex="12" dir="s" state="O"/>
    <connection from="e1" to="BnorthOut" fromLane="2" toLane="1" via=":B_13_0" tl="B" linkIndex="13" dir="l" state="o"/>
    <connection from="e2" to="CsouthOut" fromLane="1" toLane="1" via=":C_10_0" tl="C" linkIndex="10" dir="r" state="O"/>
    <connection from="e2" to="e3" fromLane="1" toLane="1" via=":C_11_0" tl="C" linkIndex="11" dir="s" state="O"/>
    <connection from="e2" to="e3" fromLane="2" toLane="2" via=":C_11_1" tl="C" linkIndex="12" dir="s" state="O"/>
    <connection from="e2" to="CnorthOut" fromLane="2" toLane="1" via=":C_13_0" tl="C" linkIndex="13" dir="l" state="o"/>
    <connection from="e3" to="DsouthOut" fromLane="1" toLane="1" via=":D_10_0" tl="D" linkIndex="10" dir="r" state="O"/>
    <connection from="e3" to="e4" fromLane="1" toLane="1" via=":D_11_0" tl="D" linkIndex="11" dir="s" state="O"/>
    <connection from="e3" to="e4" fromLane="2" toLane="2" via=":D_11_1" tl="D" linkIndex="12" dir="s" state="O"/>
    <connection from="e3" to="DnorthOut" fromLane="2" toLane="1" via=":D_13_0" tl="D" linkIndex="13" dir="l" state="o"/>
    <connection from="w1" to="AnorthOut" fromLane="1" toLane="1" via=":A_3_0" tl="A" linkIndex="3" dir="r" state="O"/>
    <connection from="w1" to="w0" fromLane="1" toLane="1" via=":A_4_0" tl="A" linkIndex="4" dir="s" state="O"/>
    <connection from="w1" to="w0" fromLane="2" toLane="2" via=":A_4_1" tl="A" linkIndex="5" dir="s" state="O"/>
    <connection from="w1" to="AsouthOut" fromLane="2" toLane="1" via=":A_6_0" tl="A" linkIndex="6" dir="l" state="o"/>
    <connection from="w2" to="BnorthOut" fromLane="1" toLane="1" via=":B_3_0" tl="B" linkIndex="3" dir="r" state="O"/>
    <connection from="w2" to="w1" fromLane="1" toLane="1" via=":B_4_0" tl="B" linkIndex="4" dir="s" state="O"/>
    <connection from="w2" to="w1" fromLane="2" toLane="2" via=":B_4_1" tl="B" linkIndex="5" dir="s" state="O"/>
    <connection from="w2" to="BsouthOut" fromLane="2" toLane="1" via=":B_6_0" tl="B" linkIndex="6" dir="l" state="o"/>
    <connection from="w3" to="CnorthOut" fromLane="1" toLane="1" via=":C_3_0" tl="C" linkIndex="3" dir="r" state="O"/>
    <connection from="w3" to="w2" fromLane="1" toLane="1" via=":C_4_0" tl="C" linkIndex="4" dir="s" state="O"/>
    <connection from="w3" to="w2" fromLane="2" toLane="2" via=":C_4_1" tl="C" linkIndex="5" dir="s" state="O"/>
    <connection from="w3" to="CsouthOut" fromLane="2" toLane="1" via=":C_6_0" tl="C" linkIndex="6" dir="l" state="o"/>
    <connection from="w4" to="DnorthOut" fromLane="1" toLane="1" via=":D_3_0" tl="D" linkIndex="3" dir="r" state="O"/>
    <connection from="w4" to="w3" fromLane="1" toLane="1" via=":D_4_0" tl="D" linkIndex="4" dir="s" state="O"/>
    <connection from="w4" to="w3" fromLane="2" toLane="2" via=":D_4_1" tl="D" linkIndex="5" dir="s" state="O"/>
    <connection from="w4" to="DsouthOut" fromLane="2" toLane="1" via=":D_6_0" tl="D" linkIndex="6" dir="l" state="o"/>

    <connection from=":A_0" to="w0" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":A_1" to="AsouthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_2" to="e1" fromLane="0" toLane="2" via=":A_14_0" dir="l" state="m"/>
    <connection from=":A_14" to="e1" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":A_3" to="AnorthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":A_4" to="w0" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_4" to="w0" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":A_6" to="AsouthOut" fromLane="0" toLane="1" via=":A_15_0" dir="l" state="m"/>
    <connection from=":A_15" to="AsouthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A_7" to="e1" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":A_8" to="AnorthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_9" to="w0" fromLane="0" toLane="2" via=":A_16_0" dir="l" state="m"/>
    <connection from=":A_16" to="w0" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":A_10" to="AsouthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":A_11" to="e1" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_11" to="e1" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":A_13" to="AnorthOut" fromLane="0" toLane="1" via=":A_17_0" dir="l" state="m"/>
    <connection from=":A_17" to="AnorthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B_0" to="w1" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":B_1" to="BsouthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_2" to="e2" fromLane="0" toLane="2" via=":B_14_0" dir="l" state="m"/>
    <connection from=":B_14" to="e2" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":B_3" to="BnorthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":B_4" to="w1" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_4" to="w1" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":B_6" to="BsouthOut" fromLane="0" toLane="1" via=":B_15_0" dir="l" state="m"/>
    <connection from=":B_15" to="BsouthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B_7" to="e2" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":B_8" to="BnorthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_9" to="w1" fromLane="0" toLane="2" via=":B_16_0" dir="l" state="m"/>
    <connection from=":B_16" to="w1" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":B_10" to="BsouthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":B_11" to="e2" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_11" to="e2" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":B_13" to="BnorthOut" fromLane="0" toLane="1" via=":B_17_0" dir="l" state="m"/>
    <connection from=":B_17" to="BnorthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C_0" to="w2" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":C_1" to="CsouthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_2" to="e3" fromLane="0" toLane="2" via=":C_14_0" dir="l" state="m"/>
    <connection from=":C_14" to="e3" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":C_3" to="CnorthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":C_4" to="w2" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_4" to="w2" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":C_6" to="CsouthOut" fromLane="0" toLane="1" via=":C_15_0" dir="l" state="m"/>
    <connection from=":C_15" to="CsouthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C_7" to="e3" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":C_8" to="CnorthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_9" to="w2" fromLane="0" toLane="2" via=":C_16_0" dir="l" state="m"/>
    <connection from=":C_16" to="w2" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":C_10" to="CsouthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":C_11" to="e3" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_11" to="e3" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":C_13" to="CnorthOut" fromLane="0" toLane="1" via=":C_17_0" dir="l" state="m"/>
    <connection from=":C_17" to="CnorthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D_0" to="w3" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":D_1" to="DsouthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":D_2" to="e4" fromLane="0" toLane="2" via=":D_14_0" dir="l" state="m"/>
    <connection from=":D_14" to="e4" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":D_3" to="DnorthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":D_4" to="w3" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":D_4" to="w3" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":D_6" to="DsouthOut" fromLane="0" toLane="1" via=":D_15_0" dir="l" state="m"/>
    <connection from=":D_15" to="DsouthOut" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D_7" to="e4" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":D_8" to="DnorthOut" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":D_9" to="w3" fromLane="0" toLane="2" via=":D_16_0" dir="l" state="m"/>
    <connection from=":D_16" to="w3" fromLane="0" toLane="2" dir="l" state="M"/>
    <connection from=":D_10" to="DsouthOut" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":D_11" to="e4" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":D_11" to="e4" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":D_13" to="DnorthOut" fromLane="0" toLane="1" via=":D_17_0" dir="l" state="m"/>
    <connection from=":D_17" to="DnorthOut" fromLane="0" toLane="1" dir="l" state="M"/>

</net>
