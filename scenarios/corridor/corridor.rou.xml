<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vTypeDistribution id="traffic">
        <vType id="VW_Golf_150PS" vClass="passenger" length="4.28" width="1.79" height="1.46" sigma="0.2" speedDev="0.05" probability="0.35"/>
        <vType id="saloon" vClass="passenger" length="4.75" width="1.83" height="1.44" sigma="0.2" speedDev="0.05" probability="0.25"/>
        <vType id="suv" vClass="passenger" length="4.7" width="1.9" height="1.68" sigma="0.2" speedDev="0.05" probability="0.25"/>
        <vType id="van" vClass="delivery" length="5.9" width="2.02" height="2.5" sigma="0.2" speedDev="0.05" probability="0.15"/>
    </vTypeDistribution>
    <flow id="east" type="traffic" from="e0" to="e4" begin="0" end="300" vehsPerHour="1200" departLane="best" departSpeed="max"/>
    <flow id="west" type="traffic" from="w4" to="w0" begin="0" end="300" vehsPerHour="300" departLane="best" departSpeed="max"/>
    <flow id="Asouth" type="traffic" from="AnorthIn" to="AsouthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Anorth" type="traffic" from="AsouthIn" to="AnorthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Bsouth" type="traffic" from="BnorthIn" to="BsouthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Bnorth" type="traffic" from="BsouthIn" to="BnorthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Csouth" type="traffic" from="CnorthIn" to="CsouthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Cnorth" type="traffic" from="CsouthIn" to="CnorthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Dsouth" type="traffic" from="DnorthIn" to="DsouthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
    <flow id="Dnorth" type="traffic" from="DsouthIn" to="DnorthOut" begin="0" end="300" vehsPerHour="120" departLane="best" departSpeed="max"/>
</routes>
