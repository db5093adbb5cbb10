<viewsettings><viewport zoom="170" x="100" y="5"/><decal file="fields.png" centerX="100" centerY="5" width="120" height="70" rotation="15"/></viewsettings>
