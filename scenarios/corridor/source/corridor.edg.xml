<?xml version="1.0" encoding="UTF-8"?>
<edges>
    <edge id="AnorthIn" from="Anorth" to="A" speed="11.11" priority="1" sidewalkWidth="2.5" name="Abbey Road"/>
    <edge id="AnorthOut" from="A" to="Anorth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Abbey Road"/>
    <edge id="AsouthIn" from="Asouth" to="A" speed="11.11" priority="1" sidewalkWidth="2.5" name="Abbey Road"/>
    <edge id="AsouthOut" from="A" to="Asouth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Abbey Road"/>
    <edge id="BnorthIn" from="Bnorth" to="B" speed="11.11" priority="1" sidewalkWidth="2.5" name="Baker Street"/>
    <edge id="BnorthOut" from="B" to="Bnorth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Baker Street"/>
    <edge id="BsouthIn" from="Bsouth" to="B" speed="11.11" priority="1" sidewalkWidth="2.5" name="Baker Street"/>
    <edge id="BsouthOut" from="B" to="Bsouth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Baker Street"/>
    <edge id="CnorthIn" from="Cnorth" to="C" speed="11.11" priority="1" sidewalkWidth="2.5" name="Castle Lane"/>
    <edge id="CnorthOut" from="C" to="Cnorth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Castle Lane"/>
    <edge id="CsouthIn" from="Csouth" to="C" speed="11.11" priority="1" sidewalkWidth="2.5" name="Castle Lane"/>
    <edge id="CsouthOut" from="C" to="Csouth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Castle Lane"/>
    <edge id="DnorthIn" from="Dnorth" to="D" speed="11.11" priority="1" sidewalkWidth="2.5" name="Dock Road"/>
    <edge id="DnorthOut" from="D" to="Dnorth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Dock Road"/>
    <edge id="DsouthIn" from="Dsouth" to="D" speed="11.11" priority="1" sidewalkWidth="2.5" name="Dock Road"/>
    <edge id="DsouthOut" from="D" to="Dsouth" speed="11.11" priority="1" sidewalkWidth="2.5" name="Dock Road"/>
    <edge id="e0" from="west" to="A" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="w0" from="A" to="west" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="e1" from="A" to="B" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="w1" from="B" to="A" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="e2" from="B" to="C" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="w2" from="C" to="B" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="e3" from="C" to="D" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="w3" from="D" to="C" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="e4" from="D" to="east" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
    <edge id="w4" from="east" to="D" numLanes="2" speed="13.89" priority="2" sidewalkWidth="3" name="Station Avenue"/>
</edges>
