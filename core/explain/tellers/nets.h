#pragma once

#include "core/explain/teller.h"

namespace pasapas {

class NetTeller : public Teller {
    Q_DECLARE_TR_FUNCTIONS(NetTeller)

public:
    using Teller::Teller;

    Explanation net() const;

private:
    Text line(const Step& inner, const std::vector<Candidate>& causes) const;
};

} // namespace pasapas
