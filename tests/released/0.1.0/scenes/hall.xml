<environment>
    <node id="seat">
        <position x="1" y="0" z="2"/>
        <orientation x="0" y="90" z="0"/>
        <scale x="1" y="1" z="1"/>
        <leaf id="chair" reference="object.chair">
            <size x="1" y="2" z="1"/>
        </leaf>
    </node>
</environment>
