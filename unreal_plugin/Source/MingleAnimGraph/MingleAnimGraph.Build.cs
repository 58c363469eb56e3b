using UnrealBuildTool;

// A module of its own, because a graph node must be loaded whenever uncooked Blueprints are, and before them.
public class MingleAnimGraph : ModuleRules
{
	public MingleAnimGraph(ReadOnlyTargetRules Target)
		: base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(
			new string[] { "AnimGraph", "AnimGraphRuntime", "Core", "CoreUObject", "Engine", "MingleRuntime" });
		PrivateDependencyModuleNames.AddRange(
			new string[] { "BlueprintGraph", "InputCore", "Slate", "SlateCore", "UnrealEd" });
	}
}
