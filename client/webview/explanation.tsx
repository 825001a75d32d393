import type { Block } from '../../server/src/protocol/learner';

/** The paragraphs, examples and tables of an explanation. All of it stays text. */
export const Explanation = ({ blocks }: { blocks: readonly Block[] }) => (
  <div class="explanation">
    {blocks.map((block) => {
      if (typeof block === 'string') return <p>{block}</p>;
      if ('example' in block)
        return (
          <blockquote>
            <bdi>{block.example}</bdi>
          </blockquote>
        );
      const [header, ...rows] = block.table;
      return (
        <table>
          <tr>
            {header.map((cell) => (
              <th scope="col">{cell}</th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </table>
      );
    })}
  </div>
);
