using UnrealBuildTool;

// Not named Mingle: the engine would then define MINGLE_API, among the C header's own names.
public class MingleRuntime : ModuleRules
{
	public MingleRuntime(ReadOnlyTargetRules Target)
		: base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;

		// Set it to false if MingleNavTiles.cpp does not compile in your engine. The engine is then asked for each
		// route.
		bool bReadsNavTiles = true;
		PrivateDefinitions.Add("MINGLE_READS_NAV_TILES=" + (bReadsNavTiles ? "1" : "0"));

		PublicDependencyModuleNames.AddRange(new string[] { "AIModule", "AnimGraphRuntime", "Core", "CoreUObject",
			"DeveloperSettings", "Engine", "GameplayTasks" });
		PrivateDependencyModuleNames.AddRange(new string[] { "MingleLibrary", "NavigationSystem", "PhysicsCore" });
	}
}
