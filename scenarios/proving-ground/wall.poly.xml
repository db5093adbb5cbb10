<additional>
    <poly id="crash-wall" type="building" color="200,200,195" fill="1" shape="285,75 289,75 289,105 285,105">
        <param key="height" value="3"/>
    </poly>
</additional>
