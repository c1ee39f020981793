#include "ui/review/reviewing.h"

#include "core/game/review_teller.h"
#include "core/learn/progress_tracker.h"

namespace pasapas {

Reviewing::Reviewing(ProgressTracker& tracker) : tracker_(tracker)
{
    connect(&playhead_, &Playhead::moved, this, &Reviewing::follow);
}

void Reviewing::load(const Game& game)
{
    game_ = played_ = game;
    game_.setBookmark(std::nullopt);
    review_.reset();
    chosen_.reset();
    proof_.reset();
    refused_ = false;
    playhead_.loadMoves({game.cursor()});
    percent_ = std::make_shared<std::atomic<int>>(0);
    job_.start([game, percent = percent_](const std::stop_token& stop) { return reviewOf(game, stop, percent.get()); },
               [this](std::optional<Review> review) {
                   review_ = std::move(review);
                   refused_ = !review_;
                   Playhead::Moves moves{played_.cursor()};
                   for (int move = 1; move <= moves.count; ++move)
                       if (played_.moves()[move - 1].kind == Move::Kind::Hint)
                           moves.hints.push_back(move);
                   if (review_) {
                       for (const Review::Written& written : review_->digits)
                           if (written.verdict == Review::Verdict::Wrong && written.source == Review::Source::Own)
                               moves.mistakes.push_back(written.move);
                       tracker_.noteReview(played_, *review_);
                   }
                   const int step = playhead_.step();
                   playhead_.loadMoves(std::move(moves));
                   playhead_.seek(step);
                   follow();
               });
}

void Reviewing::follow()
{
    const bool moved = game_.cursor() != playhead_.step();
    while (game_.cursor() != playhead_.step())
        game_.cursor() > playhead_.step() ? game_.undo() : game_.redo();
    if (review_ && (moved || !chosen_)) {
        job_.cancel();
        proof_.reset();
        const auto written = std::ranges::find_if(review_->digits, [this](const Review::Written& one) {
            return one.move == playhead_.step() && one.source != Review::Source::Undone;
        });
        chosen_ = written != review_->digits.end() ? std::optional<std::size_t>(written - review_->digits.begin())
                                                   : std::nullopt;
        const auto stop = std::ranges::find_if(review_->moments, [this](const Review::Moment& one) {
            return review_->digits[one.written].move == playhead_.step();
        });
        if (moved && playhead_.playing() && stop != review_->moments.end()) {
            chosen_ = stop->written;
            playhead_.setPlaying(false);
        }
    }
    emit changed();
}

void Reviewing::choose(std::size_t digit)
{
    playhead_.seek(review_->digits[digit].move);
    job_.cancel();
    proof_.reset();
    chosen_ = digit;
    emit changed();
}

std::optional<std::size_t> Reviewing::nextMoment() const
{
    if (review_)
        for (const Review::Moment& later : review_->moments)
            if (chosen_ ? later.written > *chosen_ : review_->digits[later.written].move > playhead_.step())
                return later.written;
    return std::nullopt;
}

QString Reviewing::offer() const
{
    if (proof_ && page_ + 1 < proof_->count())
        return tr("Next step");
    return chosen_ && (!proof_ || proof_->advice().kind == Advice::Kind::Answer) ? tr("What was there?") : QString();
}

void Reviewing::showProof(bool why)
{
    if (!why && proof_ && page_ + 1 < proof_->count()) {
        ++page_;
        emit changed();
        return;
    }
    const Review::Written& written = *digit();
    if (!why && moment() != nullptr && !moment()->way.empty()) {
        job_.cancel();
        present({.kind = Advice::Kind::Steps, .start = written.before, .proof = moment()->way});
        return;
    }
    // For a digit that had its reason, that is what was there.
    const bool proved = written.verdict <= Review::Verdict::Pattern;
    const Question question{why      ? Question::Kind::WhyNot
                            : proved ? Question::Kind::ThisCell
                                     : Question::Kind::Hint,
                            written.candidate};
    percent_ = std::make_shared<std::atomic<int>>(0);
    job_.start(
        [question, why, start = written.before, learner = Learner{tracker_.known()},
         percent = percent_](const std::stop_token& stop) {
            Answer answer = ask(start, question, learner, stop, percent.get());
            return Advice{.kind = why                    ? Advice::Kind::Answer
                                  : answer.proof.empty() ? Advice::Kind::Limit
                                                         : Advice::Kind::Steps,
                          .start = start,
                          .proof = std::move(answer.proof),
                          .about = question.about,
                          .verdict = answer.kind,
                          .limit = answer.limit};
        },
        [this](Advice advice) { present(std::move(advice)); });
}

void Reviewing::present(Advice advice)
{
    proof_.emplace(std::move(advice), tracker_.known());
    page_ = std::min(proof_->leadCount(), proof_->count() - 1);
    emit changed();
}

bool Reviewing::closeProof()
{
    const bool showing = std::exchange(proof_, std::nullopt).has_value();
    emit changed();
    return showing;
}

Explanation Reviewing::tell(const Move& move, Notation notation) const
{
    std::vector<Candidate> written;
    for (const Move::Change& change : move.changes)
        if (const auto digit = change.written())
            written.push_back(*digit);
    CellSet cells;
    for (const auto& [cell, before, after] : move.changes)
        if (after.digit != before.digit || (written.empty() && (move.kind != Move::Kind::Erase || after == Entry())))
            cells.insert(cell);
    QString pattern;
    switch (move.kind) {
    case Move::Kind::Write: pattern = tr("You wrote {digits}."); break;
    case Move::Kind::Suppose: pattern = tr("Beyond the bookmark, you tried {digits}."); break;
    case Move::Kind::Hint:
        pattern = written.empty() ? tr("A hint ruled out some candidates.") : tr("A hint gave you {digits}.");
        break;
    case Move::Kind::Erase: pattern = tr("You rubbed something out."); break;
    case Move::Kind::Note: pattern = tr("You changed your notes."); break;
    case Move::Kind::FillNotes: pattern = tr("You filled in the notes."); break;
    case Move::Kind::Colour: pattern = tr("You changed the colours."); break;
    case Move::Kind::Link: pattern = tr("You changed the links."); break;
    case Move::Kind::Pen: pattern = tr("You drew on the board."); break;
    case Move::Kind::Singles: pattern = tr("You had all the singles filled in."); break;
    case Move::Kind::Restart: pattern = tr("You started again."); break;
    case Move::Kind::Rewind: pattern = tr("You went back to an earlier position."); break;
    case Move::Kind::Import: pattern = tr("The puzzle came with this much done."); break;
    }
    return {.title = tr("Your game"),
            .text = Composer(game_.rules(), notation).sentence(pattern, {{"digits", written}}),
            .highlights = {.frames = {{move.kind == Move::Kind::FillNotes ? CellSet() : cells, Role::Strong}}}};
}

Reviewing::Showing Reviewing::showDigit(Notation notation) const
{
    const Review::Written& written = *digit();
    const ReviewTeller teller(*review_, game_.rules(), notation);
    const Role role = ReviewTeller::roleOf(written.verdict);
    Showing showing{{.title = ReviewTeller::name(written.verdict),
                     .titleRole = role,
                     .text = teller.of(written),
                     .highlights = {.frames = {{{written.candidate.cell}, role}}}},
                    Scene(game_)};
    if (moment() != nullptr) {
        showing.told.remark =
            tr("moment %1 of %2").arg(moment() - review_->moments.data() + 1).arg(review_->moments.size());
        showing.told.conclusion = teller.of(*moment());
    }
    if (proof_) {
        const HintPages::Page page = proof_->page(page_, notation);
        const Trail trail = page.before.value_or(Trail(written.before));
        showing = {page.told, Scene(game_.puzzle(), trail), {showing.told.text}};
        showing.scene.showCandidates(trail.position());
        showing.told.lineByLine = false;
        std::ranges::copy(page.earlier, std::back_inserter(showing.earlier));
    } else if (written.source == Review::Source::Undone) {
        Game then = game_;
        then.undo();
        showing.scene = Scene(then);
        showing.scene.digits.set(written.candidate.cell, written.candidate.digit);
    }
    return showing;
}

Reviewing::Showing Reviewing::show(Notation notation) const
{
    if (chosen_)
        return showDigit(notation);
    if (game_.canUndo())
        return {tell(game_.moves()[game_.cursor() - 1], notation), Scene(game_)};
    Explanation told{.title = tr("Your game"),
                     .conclusion = Text(tr("Press Space to watch your moves, or the right arrow for one at a time."))};
    if (review_)
        told.text = ReviewTeller(*review_, game_.rules(), notation).summary();
    else if (refused_)
        told.text = Text(ReviewTeller::refusal());
    return {told, Scene(game_)};
}

} // namespace pasapas
