<?xml version="1.0" encoding="UTF-8"?>
<!-- Each signal turns green 16 s after the one before it: 200 m at 45 km/h, eastwards. -->
<additional>
    <tlLogic id="A" programID="0" offset="0"/>
    <tlLogic id="B" programID="0" offset="16"/>
    <tlLogic id="C" programID="0" offset="32"/>
    <tlLogic id="D" programID="0" offset="48"/>
</additional>
