<nodes>
    <node id="sw" x="-300" y="0"/>
    <node id="se" x="300" y="0"/>
    <node id="ne" x="300" y="180"/>
    <node id="nw" x="-300" y="180"/>
    <node id="padS" x="-140" y="50"/>
    <node id="padN" x="-140" y="130"/>
    <node id="rampW" x="-50" y="90"/>
    <node id="rampE" x="270" y="90"/>
</nodes>
