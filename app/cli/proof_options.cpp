#include "app/cli/proof_options.h"

#include "app/cli/terminal.h"

namespace pasapas::cli {

Option easiestOption()
{
    return {"easiest", nullptr, Cli::tr("Take the easiest technique at each turn, however long the proof gets.")};
}

HintStyle styleOf(const Arguments& arguments)
{
    return arguments.has("easiest") ? HintStyle::EasiestFirst : HintStyle::Shortest;
}

ProofProgress::~ProofProgress()
{
    if (shown_)
        showProgress({});
}

SearchControl ProofProgress::control()
{
    return {.progress = [this](int positions) {
        constexpr int every = 200;
        if (positions % every != 0)
            return;
        showProgress(Cli::tr("Looking for a short proof: %Ln position(s) so far…", nullptr, positions).toStdString());
        shown_ = true;
    }};
}

} // namespace pasapas::cli
