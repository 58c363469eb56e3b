using UnrealBuildTool;

// Not named Mingle: the engine would then define MINGLE_API, among the C header's own names.
public class MingleRuntime : ModuleRules
{
	public MingleRuntime(ReadOnlyTargetRules Target)
		: base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new string[] { "Core", "CoreUObject", "DeveloperSettings", "Engine" });
		PrivateDependencyModuleNames.AddRange(
			new string[] { "AIModule", "MingleLibrary", "NavigationSystem", "PhysicsCore" });
	}
}
