#include "calls/transcript.hpp"
