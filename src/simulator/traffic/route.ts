export interface Destination {
  /** Any parallel lane of the same road counts too. */
  readonly lane: number;
  readonly position: number;
  /** Whether the vehicle leaves the road there, or drives on. */
  readonly leaves: boolean;
}

export interface Route extends Destination {
  /** For each lane that it arrives on, the connector to leave by. */
  connectors: Map<number, number>;
}
