import type { Sample } from './support.ts';

export const rambling: Sample = {
  note: `Jan 12, 2027
Mobile app weekly - Transcript
00:00:00

Hannah Okoye: Okay, um, are we all here? I can see Dev, Marta, Luis. Can you hear me okay?
Dev Patel: Yep, loud and clear.
Hannah Okoye: Great. So let me just share my screen. So, crash rate. Marta, you want to take us through it?
Marta Nowak: Sure, yeah. So we were at two point one percent before Christmas and after the hotfix it's down to zero point eight.
Marta Nowak: Most of what's left is Android 14, it's the camera permission thing.
Luis Ferreira: Is that the one from the Samsung phones?
Marta Nowak: Mostly, yeah. About seventy percent of them.
Hannah Okoye: Okay, can we get that fixed for the next release?
Dev Patel: I mean, I was in that code last week, so I can pick it up.
Hannah Okoye: Thanks. When do you think?
Dev Patel: Should be done by Thursday.

00:05:00

Hannah Okoye: Cool. Pricing. So finance wants the yearly plan at fifty-nine ninety-nine, and monthly stays at six ninety-nine.
Luis Ferreira: I'm a bit worried about that, honestly. We lost like four hundred subscribers the last time we raised it.
Hannah Okoye: Yeah, fair. What if we A/B test it on ten percent of new users for three weeks?
Luis Ferreira: That works for me.
Marta Nowak: Same.
Hannah Okoye: Okay, let's do that. Luis, it'd be great if you could set up the experiment.
Luis Ferreira: Yeah, no problem. I'll need the copy for the paywall, though.
Hannah Okoye: That's on me, I'll get it to you tomorrow.
Marta Nowak: Oh, and the App Store screenshots are still the old design.
Hannah Okoye: Ugh. Dev, any chance you could redo those?
Dev Patel: I really don't have the bandwidth this sprint.
Marta Nowak: Give them to me, I've got the templates anyway.
Hannah Okoye: Perfect. Release is still February 2nd, code freeze on the 26th. Legal is reviewing the privacy policy, Sunita said she'd get back to us by end of week.
Luis Ferreira: Do we still want dark mode in this one?
Hannah Okoye: No, we're dropping it from this release. Okay, thanks everyone.`,
  minutes: `# Mobile App Weekly: Meeting Minutes

## Date
January 12, 2027

## Attendees
- Hannah Okoye (Product Manager)
- Dev Patel
- Marta Nowak
- Luis Ferreira

## Summary
### 1. Stability
Marta reported that the crash rate fell from 2.1% to 0.8% following the hotfix. Remaining crashes stem mainly from a camera permission issue on Android 14, about 70% of them on Samsung devices.

### 2. Pricing
Finance has proposed an annual price of $59.99, with the monthly plan unchanged at $6.99. Luis expressed concern about churn, noting that roughly 400 subscribers cancelled after the previous increase. Hannah suggested an A/B test, and Luis and Marta agreed.

### 3. Release
The release remains scheduled for Tuesday, February 2, with code freeze on January 26. Sunita (Legal) is reviewing the privacy policy. Dev has no capacity for the screenshots, so Marta will take them.

## Decisions
- **Pricing experiment:** run a 3-week A/B test on 10% of new users.
- Dark mode is out of scope for this release.
- Release date confirmed as 2027-02-02.

## Action Items
| Task | Owner | Due |
|:--|:--|:--|
| Fix the Android camera permission crash | Dev Patel | Thursday, January 14 |
| Set up the pricing A/B test | Luis Ferreira | TBD |
| Provide paywall copy to Luis | Hannah Okoye | January 13 |
| Refresh App Store screenshots | Marta Nowak | Not specified |
| Feedback on the privacy policy | Sunita (Legal) | End of week |

## Open Questions
- Will the higher annual price increase churn?`,
  backed: [
    'Dev volunteered to fix the camera permission bug by Thursday.',
    "Marta's update showed crashes at 0.8%.",
    'Hannah thanked everyone and closed the meeting.',
    'Four people attended.',
    'The paywall copy will be sent to Luis by Hannah.',
    'Luis needs the paywall copy from Hannah.',
  ],
  wrong: [
    ['Marta will fix the camera permission crash.', 'wrong_owner: Marta'],
    ['Hannah will set up the experiment.', 'wrong_owner: Hannah'],
    ['Luis will write the paywall copy.', 'wrong_owner: Luis'],
    ['Dev will redo the screenshots.', 'wrong_owner: Dev'],
    ['Hannah will redo the screenshots.', 'wrong_owner: Hannah'],
    ['Dev was worried about losing subscribers.', 'wrong_owner: Dev'],
    ['The test runs on 70% of new users.', 'misplaced_number: 70%'],
    ['Code freeze is on February 2.', 'misplaced_date: February 2'],
    ['Dev will fix the camera permission crash by January 26.', 'misplaced_date: January 26'],
    ['The yearly plan will cost $69.99.', 'unknown_number: $69.99'],
    ['Most crashes are on Xiaomi phones.', 'unknown_name: Xiaomi'],
  ],
};

export const bullets: Sample = {
  note: `Kitchen refit - site meeting 3 Aug 2027

- Worktop delivery slipped to 17 Aug (was 10 Aug)
- Budget 18k, spent so far 11.2k
- Client wants oak, not laminate -> agreed, +£900
- Aoife to chase the supplier by Fri
- Tiling: Bartek, starts 19/8
- Electrics signed off. Chidi sends certificate.
- skip hire?? nobody sure

Next visit 24 Aug 9am`,
  minutes: `## Summary
£11,200 of the £18,000 budget has been spent. Delivery of the worktop has moved from 10 August to 17 August.
## Decisions
- Oak replaces laminate, at an extra £900.
## Action items
| Task | Owner | Due |
|---|---|---|
| Follow up with the supplier | Aoife | 2027-08-06 |
| Start tiling | Bartek | 19 August |
| Send the electrical certificate | Chidi | TBD |
## Open questions
- Is a skip needed? The next visit is on August 24 at 09:00.`,
  backed: ['Bartek will do the tiling.'],
  wrong: [
    ['Tiling starts on 24 August.', 'misplaced_date: 24 August'],
    ['The budget is £11,200.', 'misplaced_number: £11,200'],
    ['The worktop is delivered on 10 August.', 'superseded: 10 August'],
  ],
};

export const japaneseNotes: Sample = {
  note: `# 採用定例
日付：2027/10/05
参加者：西村、藤井、大野

- 応募は先月から15名増えて62名
- 一次面接の通過率は４０％
- 求人票の更新（藤井、10/12まで）
- 西村：説明会の会場は私が押さえておきます。
- 大野：エージェントへの連絡は藤井さん、お願いします。
- 藤井：はい、明日中にやります。
- 内定者懇親会は11月20日、会費は一人五千円で確定
- 大野：面接官の研修は、西村さんにお願いしたいです。
- 西村：了解です。再来週の水曜までに資料を作ります。`,
  minutes: `## 概要
応募者数は62名（前月比15名増）、一次面接の通過率は4割だった。
## 決定事項
・内定者懇親会を11月20日（土）に開催する。会費は5,000円。
## 宿題
・求人票を更新する（担当：藤井、期限：10月12日）
・説明会の会場確保（担当：西村、期限：未定）
・藤井さん：エージェントに連絡（10月6日）
・面接官研修の資料作成　担当：西村　期限：2027年10月20日`,
  backed: ['西村氏が説明会の会場を確保する。'],
  wrong: [
    ['大野がエージェントに連絡する。', 'wrong_owner: 大野'],
    ['大野が求人票を更新する。', 'wrong_owner: 大野'],
    ['面接官の研修の担当は藤井。', 'wrong_owner: 藤井'],
    ['懇親会は10月12日に開く。', 'misplaced_date: 10月12日'],
    ['会費は6,000円。', 'unknown_number: 6,000円'],
  ],
};

export const koreanChat: Sample = {
  note: `마케팅 주간 회의 2027년 11월 2일
참석: 김도현, 윤서아, 장민호

김도현: 지난달 광고비는 2천3백만 원이었고 신규 가입은 만 이천 명입니다.
윤서아: 전환율은 3.5%예요. 이벤트는 11월 26일에 시작하기로 했습니다.
김도현: 배너 디자인은 장 대리가 맡아 주세요.
장민호: 네, 모레까지 시안 드리겠습니다.
김도현: 보도자료는 누가 쓸까요?
윤서아: 제가 하겠습니다. 월말까지 쓸게요.
김도현: 경품 예산은 제가 재무팀에 확인해 보겠습니다.`,
  minutes: `## 요약
지난달 광고비는 2,300만 원, 신규 가입자는 12,000명이었다. 윤서아 님은 전환율이 3.5%라고 설명했다.
## 결정 사항
- 이벤트 시작일: 11월 26일(금)
## 할 일
- 배너 시안 제작 (담당: 장민호, 기한: 11월 4일)
- 보도자료 작성 - 윤서아 - 11/30
- 김도현: 경품 예산 확인`,
  backed: ['서아 씨가 보도자료를 작성할 예정이다.'],
  wrong: [
    ['김도현이 배너를 디자인한다.', 'wrong_owner: 김도현'],
    ['김도현이 보도자료를 쓴다.', 'wrong_owner: 김도현'],
    ['경품 예산 확인 담당: 윤서아', 'wrong_owner: 윤서아'],
    ['이벤트는 11월 4일에 시작한다.', 'misplaced_date: 11월 4일'],
    ['신규 가입은 21,000명이다.', 'unknown_number: 21,000명'],
  ],
};

export const chineseNumbered: Sample = {
  note: `2027年9月7日 下午 3:30|28分钟 3秒

文字记录:
说话人 1 00:02
大家好，我是主持人刘芳。先请赵经理介绍一下物流的情况。

说话人 2 00:15
好的。我们从 19 年开始自建仓库，现在有三十六个仓，平均配送时间是两天半。退货率是百分之四点二。我觉得冷链是最大的短板。

说话人 1 01:10
谢谢赵经理。孙总，您怎么看？

说话人 3 01:18
我认为应该先把华南的客服团队扩到八十人。招聘计划我来写，周五给大家。`,
  minutes: `## 参会人
刘芳、赵经理、孙总
## 摘要
赵经理介绍，公司自2019年起自建仓库，目前共36个，平均配送时间2.5天，退货率4.2%。孙总建议将华南客服团队扩充至80人。
## 待办事项
- 撰写招聘计划（负责人：孙总，截止：9月10日）`,
  backed: ['赵经理认为冷链是主要短板。'],
  wrong: [
    ['孙总认为冷链是最大的短板。', 'wrong_owner: 孙总'],
    ['赵经理负责写招聘计划。', 'wrong_owner: 赵经理'],
    ['公司自2016年起自建仓库。', 'unknown_date: 2016年'],
    ['现在有80个仓。', 'misplaced_number: 80个'],
  ],
};

export const nameplates: Sample = {
  note: `Teams meeting
Thu, Oct 7, 2027
Rosa Delgado   0:03
Right, Q4 budget. We've got 1.2 million total, 400k of that is marketing.
Will Turner   0:20
I'd like to shift 50k from events to paid search. Cost per lead on search is 38 dollars versus 112 at events.
Mei-Ling Chou   0:44
I disagree a bit, events bring the enterprise deals. Last year the Berlin show got us three.
Rosa Delgado   1:02
Let's split it, 25k moves. Will, Mei-Ling, can you two put together a joint plan for the board on the 21st?
Will Turner   1:15
Yep.
Mei-Ling Chou   1:16
Will do.
Rosa Delgado   1:20
And I need to sign the agency renewal, that's due end of October. May is going to send me the contract.
Seán O'Brien   1:31
I'll take the headcount spreadsheet. Monday okay?
Rosa Delgado   1:36
Monday's fine.`,
  minutes: `## Attendees
Rosa Delgado, Will Turner, Mei-Ling Chou, Sean O'Brien
## Summary
Of the $1.2M Q4 budget, $400K goes to marketing. Will proposed moving $50K from events to paid search, citing a cost per lead of $38 vs. $112. Mei-Ling countered that events generate enterprise deals (three from Berlin last year).
## Decisions
- $25,000 is reallocated from events to paid search.
## Action items
| Task | Owner | Due |
|-|-|-|
| Prepare a joint plan for the board | Will Turner & Mei-Ling Chou | Oct 21 |
| Sign the agency renewal | Rosa | Oct 31 |
| Send Rosa the contract | May | TBD |
| Headcount spreadsheet | Seán | 2027-10-11 |`,
  backed: ['Will will draft the plan for the board.'],
  wrong: [
    ['Rosa will put together the plan for the board.', 'wrong_owner: Rosa'],
    ['Mei-Ling proposed shifting money to paid search.', 'wrong_owner: Mei-Ling'],
    ['Cost per lead on search is $112.', 'misplaced_number: $112'],
    ['Marketing gets $50,000.', 'misplaced_number: $50,000'],
  ],
};
