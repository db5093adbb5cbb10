<?xml version="1.0" encoding="UTF-8"?>
<additional>
    <busStop id="market" name="Market" lane="high_2" startPos="12" endPos="28"/>
    <busStop id="park" name="Park" lane="-high_2" startPos="12" endPos="28"/>
    <busStop id="mill" name="Mill Lane" lane="mill_1" startPos="40" endPos="56"/>
    <busStop id="farm" name="Farm Lane" lane="-farm_1" startPos="50" endPos="66"/>
</additional>
