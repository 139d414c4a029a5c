import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: 'presentes | participantes | convidados',
  date: 'data(?: da reunião)?',
  beforeDate: 'de | em | [dn]o dia',
  title: 'título | assunto',
  fields: `
    decisão | decisões | tarefas? | prazo | responsável | pauta | local | horário | ausentes | observações
    próximas etapas(?: sugeridas)? | detalhes | gravação | anexos`,
  numbered: 'ponto | tópico | etapa',
  roles: 'presidente | moderadora? | secretári[oa]',
  invited: 'Convidados',
  transcript: 'Transcrição',
  summary: 'Resumo',
  abbreviation: 'iniciais | sigla',
  notices: [/^.{1,60} (?:começou|iniciou|parou|interrompeu) a transcrição$/, /^A transcrição foi encerrada após \d/],
};
