import type { Sample } from './support.ts';

export const labelled: Sample = {
  note: `Warehouse move planning
Date: Tuesday 9 March 2027

Ingrid Solberg: Morning all. Callum is out sick, so it's the four of us. First, the lease.
Thomas Achebe: The landlord came back at forty-two thousand euros a year. We pay thirty-six thousand today.
Ingrid Solberg: And the deposit?
Thomas Achebe: Nine thousand. Sorry, I mean nine and a half thousand.
Priya Raman: That's steep, but the new site has twelve loading docks and we only have five.
Ingrid Solberg: Agreed. Let's go with the Harbour Road site. Tom, can you get the signed lease to the landlord by Friday?
Thomas Achebe: Sure.
Ingrid Solberg: Next, the racking. Somebody needs to get quotes from installers.
Grace Whitlock: I'll do it.
Ingrid Solberg: By when?
Grace Whitlock: The nineteenth.
Ingrid Solberg: Priya, could you brief the night shift?
Priya Raman: No, I'm on leave that week.
Thomas Achebe: I can take that. I'll talk to them next Wednesday.
Priya Raman: One worry: the barcode scanners lose signal in about fifteen percent of the aisles.
Priya Raman: I'll order two extra access points tomorrow, and Grace will update the floor plan.
Ingrid Solberg: Good. The move itself was going to be April 12th.
Grace Whitlock: The lorries aren't free then.
Ingrid Solberg: Then we push the move to April 26th. We start at half past seven.
Thomas Achebe: Should we rent a second forklift? It's maybe eight hundred a month.
Ingrid Solberg: Let's not decide that today.
Grace Whitlock: Someone should also tell the insurer about the new address.
Ingrid Solberg: Yes, we'll find an owner later. We meet again on March 23rd at ten.`,
  minutes: `# Warehouse Move Planning – 9 March 2027

## Date
Tuesday, March 9, 2027

## Attendees
- Ingrid Solberg (chair)
- Thomas Achebe
- Priya Raman
- Grace Whitlock

Apologies: Callum

## Summary
The team reviewed the lease for the new warehouse. Annual rent rises from €36,000 to €42k, with a deposit of €9,500. [L5, L7]
Priya pointed out that the site offers 12 loading docks, compared with 5 now. She also warned that scanners drop their connection in roughly 15% of aisles.
Logistics and staffing were covered. Relocation was delayed because no lorries were available.

## Decisions
1. The Harbour Road site was chosen. [L9]
2. The move will take place on 26 April, starting at 7:30 am.

## Action items
| # | Task | Owner | Due |
|---|------|-------|-----|
| 1 | Return the signed lease to the landlord [L9-L10] | Tom | 2027-03-12 |
| 2 | Collect installer quotes for racking | **Grace Whitlock** | 19 March |
| 3 | Brief the night shift | T. Achebe | Wed 17 Mar |
| 4 | Order 2 additional access points | Priya | 2027-03-10 |
| 5 | Revise the floor plan | Grace | TBD |
| 6 | Notify the insurer of the address change | TBD | TBD |

## Open questions
- Whether to rent a second forklift (about €800 per month).
- Who will contact the insurer?

Next meeting: 23 March, 10:00.`,
  backed: [
    'Ms Whitlock volunteered to gather racking quotes.',
    'Ingrid asked Tom to send the lease by Friday.',
    'TA to send the signed lease.',
    'The move was pushed from April 12 to April 26.',
    'The deposit was first given as 9,000 and corrected to 9,500.',
    'Priya declined to brief the night shift.',
    'Priya will order access points and Grace will update the floor plan.',
    'Callum was absent.',
    '## Action items\n- Get racking quotes\n  - Owner: Grace\n  - Due: 19 March\n- Tom: send the lease (Friday)',
    'Onboarding and Rollout were not on the agenda.',
  ],
  wrong: [
    ['Ingrid will send the signed lease to the landlord.', 'wrong_owner: Ingrid'],
    ['Priya will brief the night shift.', 'wrong_owner: Priya'],
    ['Tom will get quotes for the racking.', 'wrong_owner: Tom'],
    ['Priya will update the floor plan.', 'wrong_owner: Priya'],
    ['Grace will order the access points.', 'wrong_owner: Grace'],
    ['Grace will tell the insurer about the new address.', 'wrong_owner: Grace'],
    ['Grace said that the scanners lose signal.', 'wrong_owner: Grace'],
    ['## Action items\n- Send the signed lease (Priya, Friday)', 'wrong_owner: Priya'],
    ['Mark will update the floor plan.', 'unknown_name: Mark'],
    ['Priya Achebe will order access points.', 'unknown_name: Priya Achebe'],
    ['Grace Baker will update the floor plan.', 'unknown_name: Grace Baker'],
    ['The quotes go to Dr. Lindqvist.', 'unknown_name: Lindqvist'],
    ['| Task | Owner |\n|---|---|\n| Update the floor plan | Facilities |', 'unknown_name: Facilities'],
    ['Attendees: Ingrid, Tom, Callum', 'not_present: Callum'],
    ['The rent is €45,000 a year.', 'unknown_number: €45,000'],
    ['The rent is $42,000 a year.', 'unknown_number: $42,000'],
    ['The new site has 14 loading docks.', 'unknown_number: 14'],
    ['The deposit is €42,000.', 'misplaced_number: €42,000'],
    ['The new site has 2 loading docks.', 'misplaced_number: 2'],
    ['The deposit is €9,000.', 'superseded: €9,000'],
    ['The move is on April 12.', 'superseded: April 12'],
    ['The move is on 28 April.', 'unknown_date: 28 April'],
    ['The move starts at 8:30.', 'unknown_date: 8:30'],
    ['Tom will send the lease by Thursday.', 'unknown_date: Thursday'],
    ['Tom will send the lease by 19 March.', 'misplaced_date: 19 March'],
    ['Grace will update the floor plan by 10 March.', 'misplaced_date: 10 March'],
    ['## Date\n2027-03-23', 'misplaced_date: 2027-03-23'],
    ['It was decided to rent a second forklift.', 'not_decided: It was decided to rent a second forklift.'],
    ['The team agreed to outsource payroll.', 'not_discussed: The team agreed to outsource payroll.'],
    ['The new site has 12 loading docks. [L20]', 'bad_citation: L20'],
    ['The new site has 12 loading docks. [L99]', 'bad_citation: L99'],
  ],
};

export const captions: Sample = {
  note: `WEBVTT

41
00:14:02.000 --> 00:14:06.500
Noor Haddad | Support: Ticket volume went up to three hundred and twenty

42
00:14:06.500 --> 00:14:09.000
Noor Haddad | Support: a week, and first replies now take an hour and a half.

43
00:14:09.000 --> 00:14:15.000
Felix Brandt: Most of that is the password reset bug. Engineering has a patch in version 4.2.

44
00:14:15.000 --> 00:14:21.000
Yuki Tanabe: I'll write the help article about resets, then. And I'll book the webinar room.

45
00:14:21.000 --> 00:14:26.000
Felix Brandt: Actually, I'll take the article over, Yuki, I know the bug.

46
00:14:26.000 --> 00:14:31.000
Noor Haddad | Support: Yuki, would you send the survey to our top fifty accounts by Thursday?

47
00:14:31.000 --> 00:14:35.000
Yuki Tanabe: Thursday is tight, but I can do Monday.

48
00:14:35.000 --> 00:14:42.000
Noor Haddad | Support: Fine. We agreed to hire two contractors for Q3, at twenty-eight fifty an hour.`,
  minutes: `# Support review
## Date
TBD
## Attendees
Noor Haddad, Felix Brandt and Yuki Tanabe
## Summary
Weekly tickets have reached 320 and the first response time is 90 minutes. Felix attributed most of the increase to a password-reset bug, fixed in v4.2.
## Decisions
- Two contractors will be recruited for the third quarter at $28.50/hour.
## Action Items
- **Felix** – write the help article on password resets (due: TBD)
- Reserve the webinar room. Owner: Yuki Tanabe. Due: TBD
- [ ] @Yuki to survey the top 50 accounts by Monday
## Open Questions
None.`,
  backed: ['First replies take 1.5 hours.', 'Noor reported a rise in ticket volume.'],
  wrong: [
    ['There were 43 tickets.', 'unknown_number: 43'],
    ['Replies take 14 minutes.', 'unknown_number: 14 minutes'],
    ['Yuki will write the help article.', 'wrong_owner: Yuki'],
    ['Felix will book the webinar room.', 'wrong_owner: Felix'],
    ['Noor will send the survey.', 'wrong_owner: Noor'],
    ['Yuki will send the survey by Thursday.', 'superseded: Thursday'],
    ['Contractors will be hired for Q4.', 'unknown_date: Q4'],
    ['The patch is in version 4.3.', 'unknown_number: 4.3'],
  ],
};

export const typed: Sample = {
  note: `# Library committee

Date: 2027-05-04

## Present
* Odile Marchetti
* Ruben van Dijk
* Wanjiru Kamau

## Roof
* OM: The surveyor found two leaks above the reading room.
* RvD: Repairs would be £6,400.
* ...: The council grant covers 60% of that.
* WK: I can fill in the grant form before the end of the month.

## Summer fair
* RvD: Last year 450 visitors came.
* OM: We still have no posters. Who wants that?
* RvD: Happy to.
* ACTION: OM to ask the school about tables by 14 May.
* Raffle prizes - Wanjiru`,
  minutes: `# Library committee
**Date:** 4 May 2027
**Attendees:** Odile Marchetti, Ruben van Dijk, Wanjiru Kamau
## Summary
Odile reported 2 leaks over the reading room. Mending them costs £6,400, of which a council grant would pay sixty per cent. The previous fair drew 450 people.
## Action items
| Task | Owner | Due |
| --- | --- | --- |
| Complete the grant application | Wanjiru Kamau | 2027-05-31 |
| Produce posters for the summer fair | Ruben van Dijk | TBD |
| Ask the school for tables | Odile Marchetti | May 14th |
| Raffle prizes | WK | - |`,
  backed: ['RvD to make the posters', 'Kamau will apply for the grant.'],
  wrong: [
    ['OM to make the posters', 'wrong_owner: OM'],
    ['RvD to fill in the grant form', 'wrong_owner: RvD'],
    ['Wanjiru to ask the school about tables', 'wrong_owner: Wanjiru'],
    ['Odile will get the raffle prizes.', 'wrong_owner: Odile'],
    ['JP to make the posters', 'unknown_name: JP'],
    ['The fair is in June.', 'unknown_date: June'],
    ['Repairs would cost £450.', 'misplaced_number: £450'],
  ],
};

export const unnamed: Sample = {
  note: `Speaker 1  0:03  
Hi, I'm Delphine, I run the bakery. Kofi, how did the trial go?

Speaker 2  0:11  
Really well. We sold a hundred and forty sourdough loaves on Saturday. I'll reorder the rye flour.

Speaker 1  0:25  
Great. I'll update the price list. The loaf goes to four euros twenty.

Transcribed by https://otter.ai`,
  minutes: `## Attendees
Delphine, Kofi
## Summary
Kofi said 140 sourdough loaves were sold on Saturday. The price becomes €4.20.
## Action items
- Kofi will reorder rye flour.
- Delphine will update the price list.`,
  backed: ['Speaker 2 will reorder the rye flour.'],
  wrong: [
    ['Delphine will reorder the rye flour.', 'wrong_owner: Delphine'],
    ['Speaker 1 will reorder the rye flour.', 'wrong_owner: Speaker 1'],
    ['Speaker 3 will update the price list.', 'unknown_name: Speaker 3'],
    ['They sold 25 loaves.', 'unknown_number: 25'],
  ],
};

export const speakerless: Sample = {
  note: `okay so the van needs new tyres before the tour
Marisol, can you call the garage?
Yes, I will.
And I'll print the set lists.
Henrik is going to pick up the amplifier on the 3rd of June.`,
  minutes: `## Action items
| Task | Owner | Due |
|---|---|---|
| Call the garage about tyres | Marisol | TBD |
| Print set lists | TBD | TBD |
| Collect the amplifier | Henrik | June 3 |`,
  backed: ['Henrik will print the set lists.'],
  wrong: [['Gudrun will call the garage.', 'unknown_name: Gudrun']],
};
