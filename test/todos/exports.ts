/** The same two invented tasks, as each app exports them. */
export const EXPORTS: Record<string, string> = {
  'Google Takeout': JSON.stringify(
    {
      kind: 'tasks#taskLists',
      items: [
        {
          title: 'Yard',
          items: [
            { id: 'f', title: 'Paint the fence', status: 'needsAction', due: '2027-04-09T03:00:00Z' },
            { id: 'b', title: 'Buy brushes', status: 'completed', completed: '2026-12-30T08:00:00Z', parent: 'f' },
            { id: 'd', title: 'Gone', status: 'needsAction', deleted: true },
            { id: 'e', title: '', status: 'needsAction' },
          ],
        },
      ],
    },
    null,
    2,
  ),
  Trello: JSON.stringify({
    name: 'Yard',
    lists: [{ id: 'l', name: 'Soon' }],
    cards: [
      {
        id: 'f',
        name: 'Paint the fence',
        desc: 'Two coats',
        idList: 'l',
        due: '2027-04-09T16:30:00.000Z',
        labels: [{ name: 'outside' }],
      },
    ],
    checklists: [{ idCard: 'f', checkItems: [{ id: 'b', name: 'Buy brushes', state: 'complete', due: null }] }],
  }),
  Taskwarrior: [
    { uuid: 't', description: 'Paint the fence', status: 'recurring', recur: '2y', due: '20250409T163000Z' },
    {
      uuid: 'f',
      parent: 't',
      description: 'Paint the fence',
      status: 'pending',
      recur: '2y',
      due: '20270409T163000Z',
      project: 'Yard',
      priority: 'H',
      annotations: [{ description: 'Two coats' }],
    },
    { uuid: 'b', description: 'Buy brushes', status: 'completed', end: '20261230T080000Z' },
    { uuid: 'd', description: 'Gone', status: 'deleted' },
  ]
    .map((task) => JSON.stringify({ ...task, entry: '20261001T070809Z' }))
    .join('\n'),
  TickTick: `"Date: 2027-01-01+0000"
"Version: 7.1"
"Status:
0 Normal"
"List Name","Title","Content","Is Check list","Due Date","Repeat","Priority","Status","Created Time","Completed Time","Timezone","Is All Day","taskId","parentId"
"Yard","Paint the fence","","N","2027-04-08T22:00:00+0000","FREQ=YEARLY;INTERVAL=1","5","0","2026-10-01 07:08:09","","Europe/Berlin","true","1",""
"Yard","Buy brushes","","N","","","0","2","2026-10-01 07:08:09","2026-12-30T08:00:00+0000","Europe/Berlin","","2","1"
`,
  Asana: `Task ID,Created At,Completed At,Name,Section/Column,Due Date,Projects,Parent task
1200000000000101,2026-10-01,,Paint the fence,Soon,2027-04-09,Yard,
1200000000000102,2026-10-01,2026-12-30,Buy brushes,,,,Paint the fence
`,
  'todo.txt': '(A) Paint the fence +Yard @outside due:2027-04-09\n\nx 2026-12-30 2026-10-01 Buy brushes\n',
  'a Markdown checklist': `Tasks
## Yard
- [ ] Paint the fence #outside ⏫ 🔁 every year 📅 2027-04-09
\tTwo coats
\t- [x] Buy brushes ✅ 2026-12-30

~~~
- [ ] Only an example
~~~
`,
  iCalendar: `BEGIN:VCALENDAR
X-WR-CALNAME:Yard
BEGIN:VTODO
UID:f
SUMMARY:Paint the fence
DESCRIPTION:Two coats\\, wh
 ite
CATEGORIES:outside,wood
PRIORITY:9
DUE;TZID=Europe/Berlin:20270409T183000
BEGIN:VALARM
DESCRIPTION:Default reminder
END:VALARM
END:VTODO
BEGIN:VTODO
UID:b
SUMMARY:Buy brushes
COMPLETED:20261230T080000Z
RELATED-TO;RELTYPE=PARENT:f
END:VTODO
END:VCALENDAR
`,
};
