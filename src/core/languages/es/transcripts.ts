import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: 'asistentes | presentes | participantes | invitados',
  date: 'fecha',
  beforeDate: 'del?(?: día)? | el',
  title: 'título | asunto',
  fields: `
    acuerdos? | decisión | decisiones | tareas? | plazo | responsable | orden del día | tema | lugar | hora
    ausentes | notas? | próximos pasos | detalles | grabación | archivos adjuntos`,
  numbered: 'punto | tema | paso',
  roles: 'preside | moderadora? | secretari[oa]',
  invited: 'Invitados',
  transcript: 'Transcripción',
  summary: 'Resumen',
  abbreviation: 'iniciales',
  notices: [
    /^.{1,60} (?:inició|detuvo|ha iniciado|ha detenido) la transcripción$/,
    /^La transcripción finalizó después de \d/,
  ],
};
