const waves = (y: number) => `M-10,${y}q2.5,-3.5 5,0t5,0t5,0t5,0`;

/** About 22 wide and 13 high, about the origin. */
export function TerrainIcon({ terrain }: { terrain: string }) {
  switch (terrain) {
    case "mountain":
      return (
        <>
          <path fill="#6f5238" d="M-12,6L-3,-8L2,-0.5L5,-4L12,6Z" />
          <path fill="#fffdf5" d="M-3,-7L-6,-2.3L-4,-3.2L-2.7,-1.7L-1.7,-3.3L0,-2.5Z" />
        </>
      );
    case "hill":
      return <path fill="#7d6b3a" d="M-12,6Q-5,-11 2,1Q7,-5 12,6Z" />;
    case "rough":
      return <path fill="#77705a" d="M-11,6l3,-5l3,5zM-4.5,6l4.5,-7.5l4.5,7.5zM5,6l3,-4l3,4z" />;
    case "water":
      return <path className="art-sketch" stroke="#1f659c" d={waves(-1.5) + waves(3.5)} />;
    case "swamp":
      return (
        <>
          <path className="art-sketch" stroke="#3c6b35" d="M0,2V-6M-3,2L-6,-4M3,2L6,-4" />
          <path className="art-sketch" stroke="#1f659c" d={waves(4.5)} />
        </>
      );
    case "desert":
      return (
        <path
          className="art-sketch"
          stroke="#5b7434"
          d="M0,6V-7M0,2h-2.5q-2,0 -2,-2v-3M0,0h2.5q2,0 2,-2v-3M-7,6H7"
        />
      );
    default:
      return null;
  }
}
