// Evidence: PCGEx.
#pragma once

struct FStreamableManager;

class UAssetManager
{
public:
	static FStreamableManager& GetStreamableManager();
};
