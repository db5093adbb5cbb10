<?xml version="1.0" encoding="UTF-8"?>
<routes>
    <vTypeDistribution id="traffic">
        <vType id="VW_Golf_150PS" vClass="passenger" guiShape="passenger/hatchback" length="4.28" width="1.79" height="1.46" sigma="0.2" probability="0.28"/>
        <vType id="saloon" vClass="passenger" guiShape="passenger/sedan" length="4.75" width="1.83" height="1.44" sigma="0.2" probability="0.2"/>
        <vType id="estate" vClass="passenger" guiShape="passenger/wagon" length="4.77" width="1.83" height="1.48" sigma="0.2" probability="0.18"/>
        <vType id="suv" vClass="passenger" guiShape="passenger" length="4.7" width="1.9" height="1.68" sigma="0.2" probability="0.17"/>
        <vType id="van" vClass="delivery" guiShape="delivery" length="5.9" width="2.02" height="2.5" sigma="0.2" probability="0.09"/>
        <vType id="motorcycle" vClass="motorcycle" guiShape="motorcycle" length="2.15" width="0.8" height="1.45" sigma="0.2" probability="0.04"/>
        <vType id="truck" vClass="truck" guiShape="truck" length="7.8" width="2.45" height="3.3" sigma="0.2" probability="0.04"/>
    </vTypeDistribution>
    <vType id="bus" vClass="bus" guiShape="bus" length="12" width="2.55" height="3.1" color="200,40,35" sigma="0"/>
    <vType id="bicycle" vClass="bicycle" guiShape="bicycle" length="1.8" width="0.65" height="1.75" maxSpeed="6"/>
    <vType id="pedestrian" vClass="pedestrian" guiShape="pedestrian" length="0.3" width="0.5" height="1.75"/>

    <route id="westToMill" edges="-west ring2 ring3 -high bridge mill"/>
    <route id="farmToWest" edges="-farm -bridge high ring0 ring1 west"/>
    <route id="millToSchool" edges="-mill -bridge station school"/>
    <route id="hillToSchool" edges="-hill -church station school"/>
    <route id="schoolToHill" edges="-school -station church hill"/>
    <route id="schoolToWest" edges="-school -station high ring0 ring1 west"/>
    <route id="hillToWest" edges="-hill crescent ring1 west"/>
    <route id="westToSchool" edges="-west ring2 -park school"/>
    <route id="quayNorth" edges="-school -quay hill"/>
    <route id="quaySouth" edges="-hill quay park ring3 ring0 ring1 west"/>
    <route id="millToFarm" edges="-mill farm"/>
    <route id="millToWest" edges="-mill -bridge high ring0 ring1 west"/>
    <route id="westToFarm" edges="-west ring2 ring3 -high bridge farm"/>

    <!-- The town is busy from the first step: these start along their routes. -->
    <vehicle id="bus1" type="bus" route="farmToWest" depart="0" departEdge="1" departPos="150" departLane="2" departSpeed="max">
        <stop busStop="market" duration="12"/>
    </vehicle>
    <vehicle id="golf" type="VW_Golf_150PS" route="westToMill" color="30,90,170" depart="0" departPos="70" departLane="best" departSpeed="max"/>
    <vehicle id="car1" type="traffic" route="westToMill" depart="0" departEdge="4" departPos="20" departLane="best" departSpeed="max"/>
    <vehicle id="car2" type="traffic" route="westToMill" depart="0" departEdge="4" departPos="70" departLane="best" departSpeed="max"/>
    <vehicle id="car3" type="traffic" route="westToMill" depart="0" departEdge="4" departPos="150" departLane="best" departSpeed="max"/>
    <vehicle id="car4" type="traffic" route="westToMill" depart="0" departEdge="3" departPos="15" departLane="best" departSpeed="max"/>
    <vehicle id="car5" type="traffic" route="westToMill" depart="0" departEdge="3" departPos="40" departLane="best" departSpeed="max"/>
    <vehicle id="car6" type="traffic" route="westToMill" depart="0" departEdge="0" departPos="30" departLane="best" departSpeed="max"/>
    <vehicle id="car7" type="traffic" route="farmToWest" depart="0" departEdge="1" departPos="20" departLane="best" departSpeed="max"/>
    <vehicle id="car8" type="traffic" route="farmToWest" depart="0" departEdge="1" departPos="60" departLane="best" departSpeed="max"/>
    <vehicle id="car9" type="traffic" route="farmToWest" depart="0" departEdge="1" departPos="105" departLane="best" departSpeed="max"/>
    <vehicle id="car10" type="traffic" route="farmToWest" depart="0" departEdge="1" departPos="190" departLane="best" departSpeed="max"/>
    <vehicle id="car11" type="traffic" route="farmToWest" depart="0" departEdge="2" departPos="50" departLane="best" departSpeed="max"/>
    <vehicle id="car12" type="traffic" route="farmToWest" depart="0" departEdge="0" departPos="40" departLane="best" departSpeed="max"/>
    <vehicle id="car13" type="traffic" route="farmToWest" depart="0" departEdge="0" departPos="90" departLane="best" departSpeed="max"/>
    <vehicle id="car14" type="traffic" route="millToSchool" depart="0" departEdge="0" departPos="20" departLane="best" departSpeed="max"/>
    <vehicle id="car15" type="traffic" route="millToFarm" depart="0" departEdge="0" departPos="80" departLane="best" departSpeed="max"/>
    <vehicle id="car16" type="traffic" route="hillToSchool" depart="0" departEdge="1" departPos="20" departLane="best" departSpeed="max"/>
    <vehicle id="car17" type="traffic" route="hillToSchool" depart="0" departEdge="1" departPos="50" departLane="best" departSpeed="max"/>
    <vehicle id="car18" type="traffic" route="schoolToHill" depart="0" departEdge="1" departPos="15" departLane="best" departSpeed="max"/>
    <vehicle id="car19" type="traffic" route="schoolToHill" depart="0" departEdge="1" departPos="45" departLane="best" departSpeed="max"/>
    <vehicle id="car20" type="traffic" route="hillToWest" depart="0" departEdge="1" departPos="30" departLane="best" departSpeed="max"/>
    <vehicle id="car21" type="traffic" route="hillToWest" depart="0" departEdge="1" departPos="90" departLane="best" departSpeed="max"/>
    <vehicle id="car22" type="traffic" route="hillToWest" depart="0" departEdge="1" departPos="140" departLane="best" departSpeed="max"/>
    <vehicle id="car23" type="traffic" route="westToSchool" depart="0" departEdge="2" departPos="40" departLane="best" departSpeed="max"/>
    <vehicle id="car24" type="traffic" route="westToSchool" depart="0" departEdge="2" departPos="110" departLane="best" departSpeed="max"/>
    <vehicle id="car25" type="traffic" route="quayNorth" depart="0" departEdge="1" departPos="50" departLane="best" departSpeed="max"/>
    <vehicle id="car26" type="traffic" route="quayNorth" depart="0" departEdge="1" departPos="130" departLane="best" departSpeed="max"/>
    <vehicle id="car27" type="traffic" route="quayNorth" depart="0" departEdge="1" departPos="220" departLane="best" departSpeed="max"/>
    <vehicle id="car28" type="traffic" route="quaySouth" depart="0" departEdge="1" departPos="40" departLane="best" departSpeed="max"/>
    <vehicle id="car29" type="traffic" route="quaySouth" depart="0" departEdge="1" departPos="110" departLane="best" departSpeed="max"/>
    <vehicle id="car30" type="traffic" route="quaySouth" depart="0" departEdge="1" departPos="200" departLane="best" departSpeed="max"/>
    <vehicle id="car31" type="traffic" route="quaySouth" depart="0" departEdge="2" departPos="60" departLane="best" departSpeed="max"/>
    <vehicle id="car32" type="traffic" route="quaySouth" depart="0" departEdge="2" departPos="130" departLane="best" departSpeed="max"/>
    <vehicle id="bike33" type="bicycle" route="westToFarm" depart="0" departEdge="4" departPos="10" departLane="1" departSpeed="max"/>
    <vehicle id="bike34" type="bicycle" route="westToFarm" depart="0" departEdge="4" departPos="45" departLane="1" departSpeed="max"/>
    <vehicle id="bike35" type="bicycle" route="westToFarm" depart="0" departEdge="4" departPos="120" departLane="1" departSpeed="max"/>
    <vehicle id="bike36" type="bicycle" route="millToWest" depart="0" departEdge="1" departPos="90" departLane="1" departSpeed="max"/>
    <vehicle id="bike37" type="bicycle" route="millToWest" depart="0" departEdge="1" departPos="160" departLane="1" departSpeed="max"/>
    <vehicle id="bike38" type="bicycle" route="millToWest" depart="0" departEdge="1" departPos="210" departLane="1" departSpeed="max"/>
    <vehicle id="bike39" type="bicycle" route="westToFarm" depart="0" departEdge="3" departPos="20" departLane="1" departSpeed="max"/>
    <vehicle id="bike40" type="bicycle" route="westToFarm" depart="0" departEdge="3" departPos="45" departLane="1" departSpeed="max"/>
    <vehicle id="bike41" type="bicycle" route="hillToSchool" depart="0" departEdge="1" departPos="40" departLane="1" departSpeed="max"/>
    <vehicle id="bike42" type="bicycle" route="schoolToHill" depart="0" departEdge="1" departPos="30" departLane="1" departSpeed="max"/>
    <vehicle id="bike43" type="bicycle" route="schoolToHill" depart="0" departEdge="1" departPos="55" departLane="1" departSpeed="max"/>

    <person id="walker1" type="pedestrian" depart="0" departPos="-5"><walk from="-high" to="bridge" arrivalPos="random"/></person>
    <person id="walker2" type="pedestrian" depart="0" departPos="7"><walk from="high" to="church" arrivalPos="random"/></person>
    <person id="walker3" type="pedestrian" depart="0" departPos="-7"><walk from="-church" to="station" arrivalPos="random"/></person>
    <person id="walker4" type="pedestrian" depart="0" departPos="-25"><walk from="-station" to="church" arrivalPos="random"/></person>
    <person id="walker5" type="pedestrian" depart="0" departPos="55"><walk from="station" to="-high" arrivalPos="random"/></person>
    <person id="walker6" type="pedestrian" depart="0" departPos="12"><walk from="church" to="high" arrivalPos="random"/></person>
    <person id="walker7" type="pedestrian" depart="0" departPos="-83"><walk from="-bridge" to="high" arrivalPos="random"/></person>
    <person id="walker8" type="pedestrian" depart="0" departPos="160"><walk from="bridge" to="-station" arrivalPos="random"/></person>
    <person id="walker9" type="pedestrian" depart="0" departPos="-15"><walk from="-high" to="-church" arrivalPos="random"/></person>
    <person id="walker10" type="pedestrian" depart="0" departPos="-40"><walk from="-church" to="bridge" arrivalPos="random"/></person>
    <person id="walker11" type="pedestrian" depart="0" departPos="-4"><walk from="-station" to="high" arrivalPos="random"/></person>
    <person id="walker12" type="pedestrian" depart="0" departPos="39"><walk from="crescent" to="-church" arrivalPos="random"/></person>
    <person id="walker13" type="pedestrian" depart="0" departPos="45"><walk from="quay" to="-church" arrivalPos="random"/></person>
    <person id="walker14" type="pedestrian" depart="0" departPos="-12"><walk from="-park" to="-station" arrivalPos="random"/></person>
    <person id="walker15" type="pedestrian" depart="0" departPos="29"><walk from="high" to="-bridge" arrivalPos="random"/></person>
    <person id="walker16" type="pedestrian" depart="0" departPos="-42"><walk from="-hill" to="station" arrivalPos="random"/></person>
    <person id="walker17" type="pedestrian" depart="0" departPos="-27"><walk from="-high" to="bridge" arrivalPos="random"/></person>
    <person id="walker18" type="pedestrian" depart="0" departPos="53"><walk from="high" to="church" arrivalPos="random"/></person>
    <person id="walker19" type="pedestrian" depart="0" departPos="-48"><walk from="-church" to="station" arrivalPos="random"/></person>
    <person id="walker20" type="pedestrian" depart="0" departPos="-34"><walk from="-station" to="church" arrivalPos="random"/></person>
    <person id="walker21" type="pedestrian" depart="0" departPos="25"><walk from="station" to="-high" arrivalPos="random"/></person>
    <person id="walker22" type="pedestrian" depart="0" departPos="36"><walk from="church" to="high" arrivalPos="random"/></person>
    <person id="walker23" type="pedestrian" depart="0" departPos="-133"><walk from="-bridge" to="high" arrivalPos="random"/></person>
    <person id="walker24" type="pedestrian" depart="0" departPos="14"><walk from="bridge" to="-station" arrivalPos="random"/></person>
    <person id="walker25" type="pedestrian" depart="0" departPos="-3"><walk from="-high" to="-church" arrivalPos="random"/></person>
    <person id="walker26" type="pedestrian" depart="0" departPos="-25"><walk from="-church" to="bridge" arrivalPos="random"/></person>
    <person id="walker27" type="pedestrian" depart="0" departPos="-31"><walk from="-station" to="high" arrivalPos="random"/></person>
    <person id="walker28" type="pedestrian" depart="0" departPos="22"><walk from="crescent" to="-church" arrivalPos="random"/></person>
    <person id="walker29" type="pedestrian" depart="0" departPos="26"><walk from="quay" to="-church" arrivalPos="random"/></person>
    <person id="walker30" type="pedestrian" depart="0" departPos="-29"><walk from="-park" to="-station" arrivalPos="random"/></person>
    <person id="walker31" type="pedestrian" depart="0" departPos="35"><walk from="high" to="-bridge" arrivalPos="random"/></person>
    <person id="walker32" type="pedestrian" depart="0" departPos="-12"><walk from="-hill" to="station" arrivalPos="random"/></person>
    <person id="walker33" type="pedestrian" depart="0" departPos="-37"><walk from="-high" to="bridge" arrivalPos="random"/></person>
    <person id="walker34" type="pedestrian" depart="0" departPos="13"><walk from="high" to="church" arrivalPos="random"/></person>
    <person id="walker35" type="pedestrian" depart="0" departPos="-17"><walk from="-church" to="station" arrivalPos="random"/></person>
    <person id="walker36" type="pedestrian" depart="0" departPos="-16"><walk from="-station" to="church" arrivalPos="random"/></person>
    <person id="walker37" type="pedestrian" depart="0" departPos="3"><walk from="station" to="-high" arrivalPos="random"/></person>
    <person id="walker38" type="pedestrian" depart="0" departPos="13"><walk from="church" to="high" arrivalPos="random"/></person>
    <person id="walker39" type="pedestrian" depart="0" departPos="-49"><walk from="-bridge" to="high" arrivalPos="random"/></person>
    <person id="walker40" type="pedestrian" depart="0" departPos="135"><walk from="bridge" to="-station" arrivalPos="random"/></person>
    <person id="walker41" type="pedestrian" depart="0" departPos="-34"><walk from="-high" to="-church" arrivalPos="random"/></person>
    <person id="walker42" type="pedestrian" depart="0" departPos="-25"><walk from="-church" to="bridge" arrivalPos="random"/></person>
    <person id="walker43" type="pedestrian" depart="0" departPos="-34"><walk from="-station" to="high" arrivalPos="random"/></person>
    <person id="walker44" type="pedestrian" depart="0" departPos="45"><walk from="crescent" to="-church" arrivalPos="random"/></person>
    <person id="walker45" type="pedestrian" depart="0" departPos="37"><walk from="quay" to="-church" arrivalPos="random"/></person>
    <person id="walker46" type="pedestrian" depart="0" departPos="-13"><walk from="-park" to="-station" arrivalPos="random"/></person>
    <person id="walker47" type="pedestrian" depart="0" departPos="30"><walk from="high" to="-bridge" arrivalPos="random"/></person>
    <person id="walker48" type="pedestrian" depart="0" departPos="-52"><walk from="-hill" to="station" arrivalPos="random"/></person>
    <person id="walker49" type="pedestrian" depart="0" departPos="-28"><walk from="-high" to="bridge" arrivalPos="random"/></person>
    <person id="walker50" type="pedestrian" depart="0" departPos="49"><walk from="high" to="church" arrivalPos="random"/></person>
    <person id="walker51" type="pedestrian" depart="0" departPos="-35"><walk from="-church" to="station" arrivalPos="random"/></person>
    <person id="walker52" type="pedestrian" depart="0" departPos="-50"><walk from="-station" to="church" arrivalPos="random"/></person>
    <person id="walker53" type="pedestrian" depart="0" departPos="25"><walk from="station" to="-high" arrivalPos="random"/></person>
    <person id="walker54" type="pedestrian" depart="0" departPos="52"><walk from="church" to="high" arrivalPos="random"/></person>
    <person id="walker55" type="pedestrian" depart="0" departPos="-95"><walk from="-bridge" to="high" arrivalPos="random"/></person>
    <person id="walker56" type="pedestrian" depart="0" departPos="119"><walk from="bridge" to="-station" arrivalPos="random"/></person>

    <flow id="westToMill" type="traffic" route="westToMill" begin="1" end="300" period="15" departLane="best" departSpeed="max"/>
    <flow id="farmToWest" type="traffic" route="farmToWest" begin="2" end="300" period="16" departLane="best" departSpeed="max"/>
    <flow id="millToSchool" type="traffic" route="millToSchool" begin="3" end="300" period="44" departLane="best" departSpeed="max"/>
    <flow id="hillToSchool" type="traffic" route="hillToSchool" begin="4" end="300" period="26" departLane="best" departSpeed="max"/>
    <flow id="schoolToHill" type="traffic" route="schoolToHill" begin="5" end="300" period="22" departLane="best" departSpeed="max"/>
    <flow id="schoolToWest" type="traffic" route="schoolToWest" begin="6" end="300" period="50" departLane="best" departSpeed="max"/>
    <flow id="hillToWest" type="traffic" route="hillToWest" begin="7" end="300" period="24" departLane="best" departSpeed="max"/>
    <flow id="westToSchool" type="traffic" route="westToSchool" begin="8" end="300" period="32" departLane="best" departSpeed="max"/>
    <flow id="quayNorth" type="traffic" route="quayNorth" begin="9" end="300" period="34" departLane="best" departSpeed="max"/>
    <flow id="quaySouth" type="traffic" route="quaySouth" begin="10" end="300" period="34" departLane="best" departSpeed="max"/>
    <flow id="millToFarm" type="traffic" route="millToFarm" begin="11" end="300" period="36" departLane="best" departSpeed="max"/>
    <flow id="bike.westToFarm" type="bicycle" route="westToFarm" begin="12" end="300" period="45" departSpeed="max"/>
    <flow id="bike.millToWest" type="bicycle" route="millToWest" begin="13" end="300" period="45" departSpeed="max"/>
    <flow id="bike.hillToSchool" type="bicycle" route="hillToSchool" begin="14" end="300" period="45" departSpeed="max"/>
    <flow id="bike.schoolToHill" type="bicycle" route="schoolToHill" begin="15" end="300" period="45" departSpeed="max"/>
    <flow id="bus.westToMill" type="bus" route="westToMill" begin="16" end="300" period="100" departSpeed="max">
        <stop busStop="park" duration="12"/>
        <stop busStop="mill" duration="12"/>
    </flow>
    <personFlow id="walkers1" type="pedestrian" begin="20" end="300" period="28" departPos="random"><walk from="-high" to="bridge" arrivalPos="random"/></personFlow>
    <personFlow id="walkers2" type="pedestrian" begin="23" end="300" period="28" departPos="random"><walk from="high" to="church" arrivalPos="random"/></personFlow>
    <personFlow id="walkers3" type="pedestrian" begin="26" end="300" period="28" departPos="random"><walk from="-church" to="station" arrivalPos="random"/></personFlow>
    <personFlow id="walkers4" type="pedestrian" begin="29" end="300" period="28" departPos="random"><walk from="-station" to="church" arrivalPos="random"/></personFlow>
    <personFlow id="walkers5" type="pedestrian" begin="32" end="300" period="28" departPos="random"><walk from="station" to="-high" arrivalPos="random"/></personFlow>
    <personFlow id="walkers6" type="pedestrian" begin="35" end="300" period="28" departPos="random"><walk from="church" to="high" arrivalPos="random"/></personFlow>
    <personFlow id="walkers7" type="pedestrian" begin="38" end="300" period="28" departPos="random"><walk from="-bridge" to="high" arrivalPos="random"/></personFlow>
    <personFlow id="walkers8" type="pedestrian" begin="41" end="300" period="28" departPos="random"><walk from="bridge" to="-station" arrivalPos="random"/></personFlow>
    <flow id="bus.farmToWest" type="bus" route="farmToWest" begin="60" end="300" period="100" departSpeed="max">
        <stop busStop="farm" duration="12"/>
        <stop busStop="market" duration="12"/>
    </flow>
</routes>
