<node type="1d317b01-ca4b-55a5-a636-b2d78f894afe"/>
