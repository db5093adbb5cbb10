<?xml version="1.0" encoding="UTF-8"?>

<net version="1.9" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="0.00,0.00" convBoundary="-390.00,0.00,390.00,181.50" origBoundary="-390.00,0.00,390.00,180.00" projParameter="!"/>

    <edge id=":ne_0" function="internal">
        <lane id=":ne_0_0" index="0" disallow="pedestrian" speed="16.00" length="2.74" width="4.00" shape="301.60,183.90 298.61,184.00"/>
        <lane id=":ne_0_1" index="1" disallow="pedestrian" speed="16.00" length="2.74" width="4.00" shape="301.34,179.91 298.61,180.00"/>
        <lane id=":ne_0_2" index="2" disallow="pedestrian" speed="16.00" length="2.74" width="4.00" shape="301.08,175.92 298.61,176.00"/>
    </edge>
    <edge id=":nw_0" function="internal">
        <lane id=":nw_0_0" index="0" disallow="pedestrian" speed="16.00" length="2.74" width="4.00" shape="-298.61,184.00 -301.60,183.90"/>
        <lane id=":nw_0_1" index="1" disallow="pedestrian" speed="16.00" length="2.74" width="4.00" shape="-298.61,180.00 -301.34,179.91"/>
        <lane id=":nw_0_2" index="2" disallow="pedestrian" speed="16.00" length="2.74" width="4.00" shape="-298.61,176.00 -301.08,175.92"/>
    </edge>
    <edge id=":padN_0" function="internal">
        <lane id=":padN_0_0" index="0" speed="10.00" length="1.04" width="4.00" shape="-139.09,135.95 -139.63,135.99 -140.00,136.00 -140.37,135.99 -140.91,135.95"/>
        <lane id=":padN_0_1" index="1" speed="10.00" length="1.04" width="4.00" shape="-139.35,131.96 -139.74,131.99 -140.00,131.99 -140.26,131.99 -140.65,131.96"/>
        <lane id=":padN_0_2" index="2" speed="10.00" length="1.04" width="4.00" shape="-139.61,127.97 -139.84,127.98 -140.00,127.99 -140.16,127.98 -140.39,127.97"/>
        <lane id=":padN_0_3" index="3" speed="10.00" length="1.04" width="4.00" shape="-139.87,123.98 -139.95,123.98 -140.00,123.99 -140.05,123.98 -140.13,123.98"/>
    </edge>
    <edge id=":padS_0" function="internal">
        <lane id=":padS_0_0" index="0" speed="10.00" length="1.04" width="4.00" shape="-140.91,44.05 -140.37,44.01 -140.00,44.00 -139.63,44.01 -139.09,44.05"/>
        <lane id=":padS_0_1" index="1" speed="10.00" length="1.04" width="4.00" shape="-140.65,48.04 -140.26,48.01 -140.00,48.01 -139.74,48.01 -139.35,48.04"/>
        <lane id=":padS_0_2" index="2" speed="10.00" length="1.04" width="4.00" shape="-140.39,52.03 -140.16,52.02 -140.00,52.01 -139.84,52.02 -139.61,52.03"/>
        <lane id=":padS_0_3" index="3" speed="10.00" length="1.04" width="4.00" shape="-140.13,56.02 -140.05,56.02 -140.00,56.01 -139.95,56.02 -139.87,56.02"/>
    </edge>
    <edge id=":se_0" function="internal">
        <lane id=":se_0_0" index="0" speed="21.50" length="0.39" width="4.00" shape="299.80,-4.00 300.46,-3.98"/>
        <lane id=":se_0_1" index="1" speed="21.50" length="0.39" width="4.00" shape="299.80,0.00 300.20,0.01"/>
        <lane id=":se_0_2" index="2" speed="21.50" length="0.39" width="4.00" shape="299.80,4.00 299.93,4.00"/>
    </edge>
    <edge id=":sw_0" function="internal">
        <lane id=":sw_0_0" index="0" speed="21.50" length="0.39" width="4.00" shape="-300.46,-3.98 -299.80,-4.00"/>
        <lane id=":sw_0_1" index="1" speed="21.50" length="0.39" width="4.00" shape="-300.20,0.01 -299.80,0.00"/>
        <lane id=":sw_0_2" index="2" speed="21.50" length="0.39" width="4.00" shape="-299.93,4.00 -299.80,4.00"/>
    </edge>

    <edge id="east" from="se" to="ne" priority="-1" spreadType="center" shape="300.00,0.00 311.75,0.77 323.29,3.07 334.44,6.85 345.00,12.06 354.79,18.60 363.64,26.36 371.40,35.21 377.94,45.00 383.15,55.56 386.93,66.71 389.23,78.25 390.00,90.00 389.23,101.75 386.93,113.29 383.15,124.44 377.94,135.00 371.40,144.79 363.64,153.64 354.79,161.40 345.00,167.94 334.44,173.15 323.29,176.93 311.75,179.23 300.00,180.00">
        <lane id="east_0" index="0" speed="18.00" length="281.00" width="4.00" shape="300.46,-3.98 312.27,-3.20 324.33,-0.80 335.97,3.15 347.00,8.59 357.23,15.42 366.47,23.53 374.58,32.77 381.41,43.00 386.85,54.03 390.80,65.67 393.20,77.73 394.01,90.00 393.20,102.27 390.80,114.33 386.85,125.97 381.41,137.00 374.58,147.23 366.47,156.47 357.23,164.58 347.00,171.41 335.97,176.85 324.33,180.80 312.27,183.20 301.60,183.90"/>
        <lane id="east_1" index="1" speed="18.00" length="281.00" width="4.00" shape="300.20,0.01 311.75,0.77 323.29,3.07 334.44,6.85 345.00,12.06 354.79,18.60 363.64,26.36 371.40,35.21 377.94,45.00 383.15,55.56 386.93,66.71 389.23,78.25 390.00,90.00 389.23,101.75 386.93,113.29 383.15,124.44 377.94,135.00 371.40,144.79 363.64,153.64 354.79,161.40 345.00,167.94 334.44,173.15 323.29,176.93 311.75,179.23 301.34,179.91"/>
        <lane id="east_2" index="2" speed="18.00" length="281.00" width="4.00" shape="299.93,4.00 311.23,4.74 322.25,6.94 332.91,10.55 343.00,15.53 352.35,21.78 360.81,29.19 368.22,37.65 374.47,47.00 379.45,57.09 383.06,67.75 385.26,78.77 385.99,90.00 385.26,101.23 383.06,112.25 379.45,122.91 374.47,133.00 368.22,142.35 360.81,150.81 352.35,158.22 343.00,164.47 332.91,169.45 322.25,173.06 311.23,175.26 301.08,175.92"/>
    </edge>
    <edge id="kerbs" from="ne" to="nw" priority="-1" spreadType="center" shape="300.00,181.50 -300.00,181.50">
        <lane id="kerbs_0" index="0" allow="pedestrian" speed="14.00" length="597.21" width="3.00" shape="298.61,187.50 -298.61,187.50"/>
        <lane id="kerbs_1" index="1" disallow="pedestrian" speed="14.00" length="597.21" width="4.00" shape="298.61,184.00 -298.61,184.00"/>
        <lane id="kerbs_2" index="2" disallow="pedestrian" speed="14.00" length="597.21" width="4.00" shape="298.61,180.00 -298.61,180.00"/>
        <lane id="kerbs_3" index="3" disallow="pedestrian" speed="14.00" length="597.21" width="4.00" shape="298.61,176.00 -298.61,176.00"/>
    </edge>
    <edge id="pad-east" from="padS" to="padN" priority="-1" spreadType="center" shape="-140.00,50.00 -134.78,50.34 -129.65,51.36 -124.69,53.04 -120.00,55.36 -115.65,58.27 -111.72,61.72 -108.27,65.65 -105.36,70.00 -103.04,74.69 -101.36,79.65 -100.34,84.78 -100.00,90.00 -100.34,95.22 -101.36,100.35 -103.04,105.31 -105.36,110.00 -108.27,114.35 -111.72,118.28 -115.65,121.73 -120.00,124.64 -124.69,126.96 -129.65,128.64 -134.78,129.66 -140.00,130.00">
        <lane id="pad-east_0" index="0" speed="10.00" length="124.53" width="4.00" shape="-139.09,44.05 -134.00,44.38 -128.10,45.55 -122.39,47.49 -116.99,50.16 -111.99,53.50 -107.47,57.47 -103.50,61.99 -100.16,66.99 -97.49,72.39 -95.55,78.10 -94.38,84.00 -93.99,90.00 -94.38,96.00 -95.55,101.90 -97.49,107.61 -100.16,113.01 -103.50,118.01 -107.47,122.53 -111.99,126.50 -116.99,129.84 -122.39,132.51 -128.10,134.45 -134.00,135.62 -139.09,135.95"/>
        <lane id="pad-east_1" index="1" speed="10.00" length="124.53" width="4.00" shape="-139.35,48.04 -134.52,48.35 -129.13,49.42 -123.92,51.19 -119.00,53.63 -114.43,56.68 -110.30,60.30 -106.68,64.43 -103.63,69.00 -101.19,73.92 -99.42,79.13 -98.35,84.52 -98.00,90.00 -98.35,95.48 -99.42,100.87 -101.19,106.08 -103.63,111.00 -106.68,115.57 -110.30,119.70 -114.43,123.32 -119.00,126.37 -123.92,128.81 -129.13,130.58 -134.52,131.65 -139.35,131.96"/>
        <lane id="pad-east_2" index="2" speed="10.00" length="124.53" width="4.00" shape="-139.61,52.03 -135.04,52.33 -130.17,53.30 -125.46,54.89 -121.00,57.09 -116.87,59.86 -113.14,63.14 -109.86,66.87 -107.09,71.00 -104.89,75.46 -103.30,80.17 -102.33,85.04 -102.00,90.00 -102.33,94.96 -103.30,99.83 -104.89,104.54 -107.09,109.00 -109.86,113.13 -113.14,116.86 -116.87,120.14 -121.00,122.91 -125.46,125.11 -130.17,126.70 -135.04,127.67 -139.61,127.97"/>
        <lane id="pad-east_3" index="3" speed="10.00" length="124.53" width="4.00" shape="-139.87,56.02 -135.56,56.30 -131.20,57.17 -126.99,58.59 -123.01,60.56 -119.31,63.04 -115.97,65.97 -113.04,69.31 -110.56,73.01 -108.59,76.99 -107.17,81.20 -106.30,85.56 -106.01,90.00 -106.30,94.44 -107.17,98.80 -108.59,103.01 -110.56,106.99 -113.04,110.69 -115.97,114.03 -119.31,116.96 -123.01,119.44 -126.99,121.41 -131.20,122.83 -135.56,123.70 -139.87,123.98"/>
    </edge>
    <edge id="pad-west" from="padN" to="padS" priority="-1" spreadType="center" shape="-140.00,130.00 -145.22,129.66 -150.35,128.64 -155.31,126.96 -160.00,124.64 -164.35,121.73 -168.28,118.28 -171.73,114.35 -174.64,110.00 -176.96,105.31 -178.64,100.35 -179.66,95.22 -180.00,90.00 -179.66,84.78 -178.64,79.65 -176.96,74.69 -174.64,70.00 -171.73,65.65 -168.28,61.72 -164.35,58.27 -160.00,55.36 -155.31,53.04 -150.35,51.36 -145.22,50.34 -140.00,50.00">
        <lane id="pad-west_0" index="0" speed="10.00" length="124.53" width="4.00" shape="-140.91,135.95 -146.00,135.62 -151.90,134.45 -157.61,132.51 -163.01,129.84 -168.01,126.50 -172.53,122.53 -176.50,118.01 -179.84,113.01 -182.51,107.61 -184.45,101.90 -185.62,96.00 -186.01,90.00 -185.62,84.00 -184.45,78.10 -182.51,72.39 -179.84,66.99 -176.50,61.99 -172.53,57.47 -168.01,53.50 -163.01,50.16 -157.61,47.49 -151.90,45.55 -146.00,44.38 -140.91,44.05"/>
        <lane id="pad-west_1" index="1" speed="10.00" length="124.53" width="4.00" shape="-140.65,131.96 -145.48,131.65 -150.87,130.58 -156.08,128.81 -161.00,126.37 -165.57,123.32 -169.70,119.70 -173.32,115.57 -176.37,111.00 -178.81,106.08 -180.58,100.87 -181.65,95.48 -182.00,90.00 -181.65,84.52 -180.58,79.13 -178.81,73.92 -176.37,69.00 -173.32,64.43 -169.70,60.30 -165.57,56.68 -161.00,53.63 -156.08,51.19 -150.87,49.42 -145.48,48.35 -140.65,48.04"/>
        <lane id="pad-west_2" index="2" speed="10.00" length="124.53" width="4.00" shape="-140.39,127.97 -144.96,127.67 -149.83,126.70 -154.54,125.11 -159.00,122.91 -163.13,120.14 -166.86,116.86 -170.14,113.13 -172.91,109.00 -175.11,104.54 -176.70,99.83 -177.67,94.96 -178.00,90.00 -177.67,85.04 -176.70,80.17 -175.11,75.46 -172.91,71.00 -170.14,66.87 -166.86,63.14 -163.13,59.86 -159.00,57.09 -154.54,54.89 -149.83,53.30 -144.96,52.33 -140.39,52.03"/>
        <lane id="pad-west_3" index="3" speed="10.00" length="124.53" width="4.00" shape="-140.13,123.98 -144.44,123.70 -148.80,122.83 -153.01,121.41 -156.99,119.44 -160.69,116.96 -164.03,114.03 -166.96,110.69 -169.44,106.99 -171.41,103.01 -172.83,98.80 -173.70,94.44 -173.99,90.00 -173.70,85.56 -172.83,81.20 -171.41,76.99 -169.44,73.01 -166.96,69.31 -164.03,65.97 -160.69,63.04 -156.99,60.56 -153.01,58.59 -148.80,57.17 -144.44,56.30 -140.13,56.02"/>
    </edge>
    <edge id="ramps" from="rampW" to="rampE" priority="-1" spreadType="center" shape="-50.00,90.00 10.00,90.00 14.00,90.00,0.20 50.00,90.00,3.80 54.00,90.00,4.00 70.00,90.00,4.00 74.00,90.00,3.80 110.00,90.00,0.20 114.00,90.00 160.00,90.00 164.00,90.00,0.30 186.00,90.00,4.70 190.00,90.00,5.00 204.00,90.00,5.00 208.00,90.00,4.70 230.00,90.00,0.30 234.00,90.00 270.00,90.00">
        <lane id="ramps_0" index="0" speed="10.00" length="321.30" width="4.00" shape="-50.00,88.00 10.00,88.00 14.00,88.00,0.20 50.00,88.00,3.80 54.00,88.00,4.00 70.00,88.00,4.00 74.00,88.00,3.80 110.00,88.00,0.20 114.00,88.00 160.00,88.00 164.00,88.00,0.30 186.00,88.00,4.70 190.00,88.00,5.00 204.00,88.00,5.00 208.00,88.00,4.70 230.00,88.00,0.30 234.00,88.00 270.00,88.00"/>
        <lane id="ramps_1" index="1" speed="10.00" length="321.30" width="4.00" shape="-50.00,92.00 10.00,92.00 14.00,92.00,0.20 50.00,92.00,3.80 54.00,92.00,4.00 70.00,92.00,4.00 74.00,92.00,3.80 110.00,92.00,0.20 114.00,92.00 160.00,92.00 164.00,92.00,0.30 186.00,92.00,4.70 190.00,92.00,5.00 204.00,92.00,5.00 208.00,92.00,4.70 230.00,92.00,0.30 234.00,92.00 270.00,92.00"/>
    </edge>
    <edge id="straight" from="sw" to="se" priority="-1" spreadType="center">
        <lane id="straight_0" index="0" speed="25.00" length="599.61" width="4.00" shape="-299.80,-4.00 299.80,-4.00"/>
        <lane id="straight_1" index="1" speed="25.00" length="599.61" width="4.00" shape="-299.80,0.00 299.80,0.00"/>
        <lane id="straight_2" index="2" speed="25.00" length="599.61" width="4.00" shape="-299.80,4.00 299.80,4.00"/>
    </edge>
    <edge id="west" from="nw" to="sw" priority="-1" spreadType="center" shape="-300.00,180.00 -311.75,179.23 -323.29,176.93 -334.44,173.15 -345.00,167.94 -354.79,161.40 -363.64,153.64 -371.40,144.79 -377.94,135.00 -383.15,124.44 -386.93,113.29 -389.23,101.75 -390.00,90.00 -389.23,78.25 -386.93,66.71 -383.15,55.56 -377.94,45.00 -371.40,35.21 -363.64,26.36 -354.79,18.60 -345.00,12.06 -334.44,6.85 -323.29,3.07 -311.75,0.77 -300.00,0.00">
        <lane id="west_0" index="0" speed="18.00" length="281.00" width="4.00" shape="-301.60,183.90 -312.27,183.20 -324.33,180.80 -335.97,176.85 -347.00,171.41 -357.23,164.58 -366.47,156.47 -374.58,147.23 -381.41,137.00 -386.85,125.97 -390.80,114.33 -393.20,102.27 -394.01,90.00 -393.20,77.73 -390.80,65.67 -386.85,54.03 -381.41,43.00 -374.58,32.77 -366.47,23.53 -357.23,15.42 -347.00,8.59 -335.97,3.15 -324.33,-0.80 -312.27,-3.20 -300.46,-3.98"/>
        <lane id="west_1" index="1" speed="18.00" length="281.00" width="4.00" shape="-301.34,179.91 -311.75,179.23 -323.29,176.93 -334.44,173.15 -345.00,167.94 -354.79,161.40 -363.64,153.64 -371.40,144.79 -377.94,135.00 -383.15,124.44 -386.93,113.29 -389.23,101.75 -390.00,90.00 -389.23,78.25 -386.93,66.71 -383.15,55.56 -377.94,45.00 -371.40,35.21 -363.64,26.36 -354.79,18.60 -345.00,12.06 -334.44,6.85 -323.29,3.07 -311.75,0.77 -300.20,0.01"/>
        <lane id="west_2" index="2" speed="18.00" length="281.00" width="4.00" shape="-301.08,175.92 -311.23,175.26 -322.25,173.06 -332.91,169.45 -343.00,164.47 -352.35,158.22 -360.81,150.81 -368.22,142.35 -374.47,133.00 -379.45,122.91 -383.06,112.25 -385.26,101.23 -385.99,90.00 -385.26,78.77 -383.06,67.75 -379.45,57.09 -374.47,47.00 -368.22,37.65 -360.81,29.19 -352.35,21.78 -343.00,15.53 -332.91,10.55 -322.25,6.94 -311.23,4.74 -299.93,4.00"/>
    </edge>

    <junction id="ne" type="priority" x="300.00" y="180.00" incLanes="east_0 east_1 east_2" intLanes=":ne_0_0 :ne_0_1 :ne_0_2" shape="301.73,185.90 300.95,173.92 298.61,174.00 298.61,189.00">
        <request index="0" response="000" foes="000" cont="0"/>
        <request index="1" response="000" foes="000" cont="0"/>
        <request index="2" response="000" foes="000" cont="0"/>
    </junction>
    <junction id="nw" type="priority" x="-300.00" y="180.00" incLanes="kerbs_0 kerbs_1 kerbs_2 kerbs_3" intLanes=":nw_0_0 :nw_0_1 :nw_0_2" shape="-298.61,189.00 -298.61,174.00 -300.95,173.92 -301.73,185.90">
        <request index="0" response="000" foes="000" cont="0"/>
        <request index="1" response="000" foes="000" cont="0"/>
        <request index="2" response="000" foes="000" cont="0"/>
    </junction>
    <junction id="padN" type="priority" x="-140.00" y="130.00" incLanes="pad-east_0 pad-east_1 pad-east_2 pad-east_3" intLanes=":padN_0_0 :padN_0_1 :padN_0_2 :padN_0_3" shape="-138.96,137.95 -140.00,121.98 -141.04,137.95 -140.27,137.99 -140.00,138.00 -139.73,137.99 -139.40,137.98">
        <request index="0" response="0000" foes="0000" cont="0"/>
        <request index="1" response="0000" foes="0000" cont="0"/>
        <request index="2" response="0000" foes="0000" cont="0"/>
        <request index="3" response="0000" foes="0000" cont="0"/>
    </junction>
    <junction id="padS" type="priority" x="-140.00" y="50.00" incLanes="pad-west_0 pad-west_1 pad-west_2 pad-west_3" intLanes=":padS_0_0 :padS_0_1 :padS_0_2 :padS_0_3" shape="-140.00,58.02 -138.96,42.05 -139.73,42.01 -140.00,42.00 -140.27,42.01 -140.60,42.02 -141.04,42.05">
        <request index="0" response="0000" foes="0000" cont="0"/>
        <request index="1" response="0000" foes="0000" cont="0"/>
        <request index="2" response="0000" foes="0000" cont="0"/>
        <request index="3" response="0000" foes="0000" cont="0"/>
    </junction>
    <junction id="rampE" type="dead_end" x="270.00" y="90.00" incLanes="ramps_0 ramps_1" intLanes="" shape="270.00,86.00 270.00,94.00"/>
    <junction id="rampW" type="dead_end" x="-50.00" y="90.00" incLanes="" intLanes="" shape="-50.00,94.00 -50.00,86.00"/>
    <junction id="se" type="priority" x="300.00" y="0.00" incLanes="straight_0 straight_1 straight_2" intLanes=":se_0_0 :se_0_1 :se_0_2" shape="299.80,6.00 300.59,-5.97 299.80,-6.00">
        <request index="0" response="000" foes="000" cont="0"/>
        <request index="1" response="000" foes="000" cont="0"/>
        <request index="2" response="000" foes="000" cont="0"/>
    </junction>
    <junction id="sw" type="priority" x="-300.00" y="0.00" incLanes="west_0 west_1 west_2" intLanes=":sw_0_0 :sw_0_1 :sw_0_2" shape="-299.80,6.00 -299.80,-6.00 -300.59,-5.97">
        <request index="0" response="000" foes="000" cont="0"/>
        <request index="1" response="000" foes="000" cont="0"/>
        <request index="2" response="000" foes="000" cont="0"/>
    </junction>

    <connection from="east" to="kerbs" fromLane="0" toLane="1" via=":ne_0_0" dir="s" state="M"/>
    <connection from="east" to="kerbs" fromLane="1" toLane="2" via=":ne_0_1" dir="s" state="M"/>
    <connection from="east" to="kerbs" fromLane="2" toLane="3" via=":ne_0_2" dir="s" state="M"/>
    <connection from="kerbs" to="west" fromLane="1" toLane="0" via=":nw_0_0" dir="s" state="M"/>
    <connection from="kerbs" to="west" fromLane="2" toLane="1" via=":nw_0_1" dir="s" state="M"/>
    <connection from="kerbs" to="west" fromLane="3" toLane="2" via=":nw_0_2" dir="s" state="M"/>
    <connection from="pad-east" to="pad-west" fromLane="0" toLane="0" via=":padN_0_0" dir="s" state="M"/>
    <connection from="pad-east" to="pad-west" fromLane="1" toLane="1" via=":padN_0_1" dir="s" state="M"/>
    <connection from="pad-east" to="pad-west" fromLane="2" toLane="2" via=":padN_0_2" dir="s" state="M"/>
    <connection from="pad-east" to="pad-west" fromLane="3" toLane="3" via=":padN_0_3" dir="s" state="M"/>
    <connection from="pad-west" to="pad-east" fromLane="0" toLane="0" via=":padS_0_0" dir="s" state="M"/>
    <connection from="pad-west" to="pad-east" fromLane="1" toLane="1" via=":padS_0_1" dir="s" state="M"/>
    <connection from="pad-west" to="pad-east" fromLane="2" toLane="2" via=":padS_0_2" dir="s" state="M"/>
    <connection from="pad-west" to="pad-east" fromLane="3" toLane="3" via=":padS_0_3" dir="s" state="M"/>
    <connection from="straight" to="east" fromLane="0" toLane="0" via=":se_0_0" dir="s" state="M"/>
    <connection from="straight" to="east" fromLane="1" toLane="1" via=":se_0_1" dir="s" state="M"/>
    <connection from="straight" to="east" fromLane="2" toLane="2" via=":se_0_2" dir="s" state="M"/>
    <connection from="west" to="straight" fromLane="0" toLane="0" via=":sw_0_0" dir="s" state="M"/>
    <connection from="west" to="straight" fromLane="1" toLane="1" via=":sw_0_1" dir="s" state="M"/>
    <connection from="west" to="straight" fromLane="2" toLane="2" via=":sw_0_2" dir="s" state="M"/>

    <connection from=":ne_0" to="kerbs" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":ne_0" to="kerbs" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":ne_0" to="kerbs" fromLane="2" toLane="3" dir="s" state="M"/>
    <connection from=":nw_0" to="west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":nw_0" to="west" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":nw_0" to="west" fromLane="2" toLane="2" dir="s" state="M"/>
    <connection from=":padN_0" to="pad-west" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":padN_0" to="pad-west" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":padN_0" to="pad-west" fromLane="2" toLane="2" dir="s" state="M"/>
    <connection from=":padN_0" to="pad-west" fromLane="3" toLane="3" dir="s" state="M"/>
    <connection from=":padS_0" to="pad-east" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":padS_0" to="pad-east" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":padS_0" to="pad-east" fromLane="2" toLane="2" dir="s" state="M"/>
    <connection from=":padS_0" to="pad-east" fromLane="3" toLane="3" dir="s" state="M"/>
    <connection from=":se_0" to="east" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":se_0" to="east" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":se_0" to="east" fromLane="2" toLane="2" dir="s" state="M"/>
    <connection from=":sw_0" to="straight" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":sw_0" to="straight" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":sw_0" to="straight" fromLane="2" toLane="2" dir="s" state="M"/>

</net>
