<?xml version="1.0" encoding="UTF-8"?>
<nodes>
    <node id="market" x="0" y="0" type="traffic_light" radius="7"/>
    <node id="north" x="0" y="115" type="traffic_light" radius="7"/>
    <node id="south" x="0" y="-110" type="priority" radius="7"/>
    <node id="east" x="280" y="0" type="priority" radius="7"/>
    <node id="ringE" x="-100" y="0" type="priority" radius="4"/>
    <node id="ringN" x="-125" y="25" type="priority" radius="4"/>
    <node id="ringW" x="-150" y="0" type="priority" radius="4"/>
    <node id="ringS" x="-125" y="-25" type="priority" radius="4"/>
    <node id="westEnd" x="-260" y="25"/>
    <node id="northEnd" x="-12" y="205"/>
    <node id="southEnd" x="14" y="-195"/>
    <node id="millEnd" x="255" y="150"/>
    <node id="farmEnd" x="300" y="-140"/>
</nodes>
