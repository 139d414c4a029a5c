import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: 'Title',
  sections: {
    date: ['Date', 'Meeting date', 'Date and time', 'Date & time'],
    attendees: ['Attendees', 'Participants', 'Present', 'Attendance'],
    summary: ['Summary', 'Overview'],
    decisions: ['Decisions', 'Decision', 'Key decisions', 'Decisions made'],
    actions: ['Action items', 'Action item', 'Actions', 'Action points', 'Next steps', 'To-dos', 'To do', 'Tasks'],
    questions: ['Open questions', 'Open question', 'Open issues', 'Questions'],
  },
  columns: {
    task: ['Task', 'Tasks', 'Action', 'Action item', 'Item', 'What', 'Description'],
    owner: ['Owner', 'Owners', 'Who', 'Assignee', 'Assigned to', 'Responsible', 'Lead', 'Person responsible'],
    due: ['Due', 'Due date', 'Deadline', 'When', 'By', 'By when', 'Target date'],
  },
  undecided: ['TBD', 'TBC', 'TBA', 'N/A', 'NA', 'None', 'Unassigned', 'Unknown'],
  nothing: ['None', 'No action item', 'No action items'],
};
