/** What tells English names from words, besides a dictionary. Lists are parted by white space. */
export const ENGLISH_NAMES = {
  /** Names that a dictionary also lists as ordinary words. */
  alsoNames: `
  ash chase clay colleen gale herb mercy page sage sky sonny sterling summer wren
  amber april art august basil beau bill billy bob bobby brad brook bud buck carol chad charity cherry chip chuck cliff
  crystal daisy dale dawn dean dick dolly don drew earl eve faith fern flora frank gene ginger glen grace graham grant
  guy hank harry hazel heather holly homer hope hunter iris ivy jack jade jasmine jay jean jenny jerry jimmy joey john
  johnny josh joy june ken kit lance laurel lee lily marc maria marina mark martin mason matt max may melody mike miles
  molly morgan nick norm olive pat patty pearl penny peter poppy randy ray reed rex rich rick rob robin rod roger
  rose rosemary ruby sally sandy sherry sue tad terry tom tony troy victor viola violet wade wally warren will willow
  baker barber bell bishop black brooks brown butler carpenter carter cook cooper fisher ford foster fox gray green
  hall hill king knight lane marsh miller park parker porter potter rice shepherd singer smith stone swift tanner
  turner walker ward weaver west white wolf wood woods young`,
  /** Names that open a sentence as a verb or noun more often than as a name. */
  usuallyWords: `art ash bill chase chip clay grant hope mark may page sky summer will green black white park cook young max`,
  /** Office words too new or too informal for the dictionary. */
  officeWords: `admin agenda capex opex readme analytics app async auth beta config demo dev devops infra intro logistics metadata misc ops perf
  facilitator notetaker prep prod promo recap repo retro spec sync todo triage ok okay email internet wifi tbd tba tbc`,
  /** Each group is one name and its short forms. */
  shortForms: `
  alexander alexandra alex; andrew andy drew; anthony tony; benjamin ben; catherine katherine kate katie cathy;
  charles charlie; christopher christine christina chris; daniel dan danny; david dave; deborah deb debbie;
  edward ed eddie; elizabeth liz beth; gregory greg; james jim jimmy; jennifer jen jenny; jessica jess; jonathan jon;
  joseph joe; joshua josh; kenneth ken; margaret maggie meg; matthew matt; michael mike; nicholas nick; patrick pat;
  patricia pat trish; peter pete; philip phil; rebecca becky; richard rick rich dick; robert rob bob; samuel sam;
  samantha sam; stephen steven steve; susan sue; theodore ted theo; thomas tom tommy; timothy tim; victoria vicky;
  william will bill`,
  /** "Italian" is known where Italy is. */
  demonym: /^(.{4,}?)(?:i?ans?|ese|ish)$/,
  /** The words with which minutes describe themselves. */
  ofMinutes: /^(?:English|Markdown|Minutehand)$/,
  /** Before a name. */
  honorific: 'Mrs?|Ms|Mx|Miss|Dr|Prof',
  /** The last word of a role, which people vary or leave out: "Marketing Expert", "the marketing person". */
  roleNoun: 'expert|designer|manager|specialist|executive|director|engineer|officer|lead|person|guy',
  /** Initials that name a team or an office. */
  teams: /^(?:QA|HR|IT|PR|UX|UI|PM|C[EFOT]O)$/,
  /** After a word that is then a name, though it is usually none: "Mark will…" */
  acts: /^(?: [A-Z]\w+)?(?: (?:will|to|would|is|was|has|can|and|said|\w+ed)\b|[,:]|'s| ?$|\))/,
  /** After one that is then a verb: "Mark it". */
  takesObject: /^ (?:you|we|i|it|the|this|that|they|do|be|as)\b/i,
  /** The "Will" of "Will customers be refunded?" is nobody. */
  opensQuestion: /^(?:Will|May) (?!(?:can|could|would|will|do|are|please)\b)\w.*\?/,
  /** Names that are also months. */
  months: /^(?:April|May|June|August)\b/,
  /** Before a word that is then a role or a thing: "the marketing", "the Bill". */
  article: /\b(?:the|for) $/i,
};
