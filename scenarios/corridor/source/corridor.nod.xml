<?xml version="1.0" encoding="UTF-8"?>
<nodes>
    <node id="west" x="0" y="0"/>
    <node id="east" x="1000" y="0"/>
    <node id="A" x="200" y="0" type="traffic_light"/>
    <node id="Anorth" x="200" y="130"/>
    <node id="Asouth" x="200" y="-130"/>
    <node id="B" x="400" y="0" type="traffic_light"/>
    <node id="Bnorth" x="400" y="130"/>
    <node id="Bsouth" x="400" y="-130"/>
    <node id="C" x="600" y="0" type="traffic_light"/>
    <node id="Cnorth" x="600" y="130"/>
    <node id="Csouth" x="600" y="-130"/>
    <node id="D" x="800" y="0" type="traffic_light"/>
    <node id="Dnorth" x="800" y="130"/>
    <node id="Dsouth" x="800" y="-130"/>
</nodes>
