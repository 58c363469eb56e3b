// Evidence: VRE.
#pragma once

extern class UUnrealEdEngine* GUnrealEd;
